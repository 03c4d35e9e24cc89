#include "app/notices/session_list.h"

#include "app/device.h"
#include "app/notices/card_keys.h"
#include "generated/protocol/checksum.h"

namespace twinpet::app {
namespace {

// Unlike its tag, this stays the same whatever the session does.
int32_t sessionOf(const RowMessage& row) {
  return addToChecksum(addToChecksum(kEmptyChecksum, bytesOf(row.name)), bytesOf(row.suffix));
}

}  // namespace

void SessionList::set(const RowMessage& row) {
  const int32_t lastChosen = chosen_;
  const int32_t lastTag = chosenTag();
  total_ = row.total;
  wanting_ = row.wanting;
  if (row.index < rows_.length()) {
    rows_[row.index] = row;
  } else if (row.index == rows_.length()) {
    rows_.push(row);
  }
  while (rows_.length() > total_) rows_.removeAt(rows_.length() - 1);
  chosen_ = clamp(chosen_, 0, maxOf(rows_.length() - 1, 0));
  // The row that has just come is the newer, should the session stand in two for now.
  for (int32_t index = 0; index < rows_.length(); ++index) {
    const bool isBetter = index == row.index || sessionOf(rows_[chosen_]) != chosenSession_;
    if (isBetter && sessionOf(rows_[index]) == chosenSession_) chosen_ = index;
  }
  if (chosen_ != lastChosen || chosenTag() != lastTag) moves_ = moves_ % kLargestInteger + 1;
}

void SessionList::advance(int32_t elapsedMs) {
  secondMs_ += minOf(elapsedMs, kDayMs);
  for (RowMessage& row : rows_) row.ageS = minOf(row.ageS + secondMs_ / 1000, kLongestAgeS);
  secondMs_ %= 1000;
}

void SessionList::open() {
  isOpen_ = true;
  moves_ = 0;
  choose(0);
}

void SessionList::pollKeys(Device& device) {
  const Keyboard& keyboard = device.keyboard;
  if (keyboard.wentDown(Key::kEsc) || keyboard.wentDown(Key::kL) || device.pet.state == State::kSleep) isOpen_ = false;
  if (rows_.length() == 0) return;
  // A session that has gone, or a list that was empty, leaves the cursor with whatever is under it.
  const int32_t lines = linesAskedFor(keyboard);
  if (lines != 0 || device.guard.takesKeys()) choose(clamp(chosen_ + lines, 0, rows_.length() - 1));
  if (!keyboard.wentDown(Key::kEnter) || !device.guard.takesKeys()) return;
  device.outbox.post<MessageKind::kDismiss>(DismissMessage{chosenTag()});
}

void SessionList::choose(int32_t index) {
  chosen_ = index;
  if (index < rows_.length()) chosenSession_ = sessionOf(rows_[index]);
}

}  // namespace twinpet::app
