#pragma once

#include "generated/protocol/notice_messages.h"

namespace twinpet::app {

struct Device;

// The desktop's sessions, the most urgent first, and the page that shows them.
class SessionList {
 public:
  void set(const RowMessage& row);
  void clear() { set({}); }
  void advance(int32_t elapsedMs);

  void open();
  // While it is open.
  void pollKeys(Device& device);

  [[nodiscard]] bool isOpen() const { return isOpen_; }
  [[nodiscard]] Span<const RowMessage> rows() const { return {rows_.begin(), rows_.length()}; }
  [[nodiscard]] int32_t total() const { return total_; }
  [[nodiscard]] int32_t wanting() const { return wanting_; }
  [[nodiscard]] int32_t chosen() const { return chosen_; }
  // How often the row under the cursor has moved or changed by itself, since the list was opened.
  [[nodiscard]] int32_t moves() const { return moves_; }

 private:
  void choose(int32_t index);
  [[nodiscard]] int32_t chosenTag() const { return rows_.length() > 0 ? rows_[chosen_].tag : 0; }

  List<RowMessage, kMaxListedSessions> rows_;
  int32_t total_ = 0;
  int32_t wanting_ = 0;
  int32_t chosen_ = 0;
  // The cursor stays with this session. Rows come one by one, so it may be missing for a moment.
  int32_t chosenSession_ = 0;
  int32_t moves_ = 0;
  int32_t secondMs_ = 0;
  bool isOpen_ = false;
};

}  // namespace twinpet::app
