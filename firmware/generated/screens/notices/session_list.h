// Generated from shared/screens/notices/session-list.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/protocol/checksum.h"
#include "generated/protocol/notice_messages.h"
#include "generated/screens/actions.h"
#include "generated/screens/keyboard.h"
#include "generated/screens/notices/session_page.h"
#include "generated/spec/limits.h"
#include "generated/spec/notices.h"
#include "runtime/runtime.h"

namespace twinpet {

// Unlike its tag, this stays the same whatever the session does.
inline int32_t sessionOfRow(const RowMessage& row) {
  return addToChecksum(addToChecksum(kEmptyChecksum, bytesOf(row.name)), bytesOf(row.suffix));
}

// The desktop's sessions, the most urgent first, and the screen that lists them.
class SessionList {
 public:
  void open();
  void advance(int32_t elapsedMs);
  void hearRow(const RowMessage& row);
  void noteMove();
  void clear();
  void pollKeys(const Keyboard& keyboard, bool isGuarded, SessionPage& page, List<Action, 5>& actions);

  bool isOpen = false;
  List<RowMessage, kMaxListedSessions> rows{};
  // These two count all the sessions, of which there may be more than it has rows for.
  int32_t total = 0;
  int32_t wanting = 0;
  int32_t chosen = 0;
  // How often the row under the cursor has moved or changed by itself, since the list was opened.
  int32_t moves = 0;

 private:
  int32_t chosenTag() const;
  void choose(int32_t index);

  // The cursor stays with this session. Rows come one by one, so it may be missing for a moment.
  int32_t chosenSession_ = 0;
  int32_t secondMs_ = 0;
};

inline void SessionList::choose(int32_t index) {
  chosen = index;
  if (index < rows.length()) chosenSession_ = sessionOfRow(rows[index]);
}

inline void SessionList::open() {
  isOpen = true;
  moves = 0;
  choose(0);
}

inline void SessionList::advance(int32_t elapsedMs) {
  secondMs_ += minOf(elapsedMs, kDayMs);
  for (RowMessage& row : rows) row.ageS = minOf(row.ageS + secondMs_ / 1000, kLongestAgeS);
  secondMs_ %= 1000;
}

inline int32_t SessionList::chosenTag() const { return rows.length() > 0 ? rows[chosen].tag : 0; }

// Also for a list that something has covered, since a key may be meant for that.
inline void SessionList::noteMove() {
  moves = moves % kLargestInteger + 1;
}

inline void SessionList::hearRow(const RowMessage& row) {
  List<RowMessage, kMaxListedSessions>& rows = this->rows;
  const int32_t lastChosen = chosen;
  const int32_t lastTag = chosenTag();
  total = row.total;
  wanting = row.wanting;
  if (row.index < rows.length()) {
    rows[row.index] = row;
  } else if (row.index == rows.length()) {
    rows.push(row);
  }
  while (rows.length() > row.total) rows.removeAt(rows.length() - 1);
  chosen = clamp(chosen, 0, maxOf(rows.length() - 1, 0));
  // The row that has just come is the newer, should the session stand in two for now.
  for (int32_t index = 0; index < rows.length(); ++index) {
    const bool isBetter = index == row.index || sessionOfRow(rows[chosen]) != chosenSession_;
    if (isBetter && sessionOfRow(rows[index]) == chosenSession_) chosen = index;
  }
  if (chosen != lastChosen || chosenTag() != lastTag) noteMove();
}

inline void SessionList::clear() {
  if (rows.length() > 0) noteMove();
  rows.clear();
  total = 0;
  wanting = 0;
  chosen = 0;
}

inline void SessionList::pollKeys(
    const Keyboard& keyboard, bool isGuarded, SessionPage& page, List<Action, 5>& actions) {
  if (keyboard.wentDown(Key::kEsc) || keyboard.wentDown(Key::kL)) isOpen = false;
  if (rows.length() == 0) return;
  // A session that has gone, or a list that was empty, leaves the cursor with whatever is under it.
  const int32_t lines = keyboard.stepOf(Key::kUp, Key::kDown);
  if (lines != 0 || !isGuarded) choose(clamp(chosen + lines, 0, rows.length() - 1));
  const RowMessage& row = rows[chosen];
  if (keyboard.wentDown(Key::kRight) && row.session != kNoSession) page.open(row);
  if (isGuarded) return;
  if (keyboard.wentDown(Key::kEnter)) actions.push(Action::makeDismiss(row.tag));
  if (keyboard.wentDown(Key::kJ) && row.session != kNoSession) actions.push(Action::makeJump(row.session));
}

}  // namespace twinpet
