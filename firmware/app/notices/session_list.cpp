#include "app/notices/session_list.h"

#include "app/device.h"
#include "app/notices/card_keys.h"

namespace twinpet::app {

void SessionList::set(const RowMessage& row) {
  total_ = row.total;
  if (row.index < rows_.length()) {
    rows_[row.index] = row;
  } else if (row.index == rows_.length()) {
    rows_.push(row);
  }
  while (rows_.length() > total_) rows_.removeAt(rows_.length() - 1);
  chosen_ = clamp(chosen_, 0, maxOf(rows_.length() - 1, 0));
}

void SessionList::advance(int32_t elapsedMs) {
  secondMs_ += minOf(elapsedMs, kDayMs);
  for (RowMessage& row : rows_) row.ageS = minOf(row.ageS + secondMs_ / 1000, kLongestAgeS);
  secondMs_ %= 1000;
}

void SessionList::open() {
  isOpen_ = true;
  chosen_ = 0;
}

void SessionList::pollKeys(Device& device) {
  const Keyboard& keyboard = device.keyboard;
  if (keyboard.wentDown(Key::kEsc) || keyboard.wentDown(Key::kL) || device.pet.state == State::kSleep) isOpen_ = false;
  if (rows_.length() == 0) return;
  chosen_ = clamp(chosen_ + linesAskedFor(keyboard), 0, rows_.length() - 1);
  if (!keyboard.wentDown(Key::kEnter)) return;
  device.outbox.post(MessageKind::kDismiss, device.outgoing.begin().add(DismissMessage{rows_[chosen_].tag}));
}

}  // namespace twinpet::app
