#pragma once

#include "generated/spec/notices.h"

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
  [[nodiscard]] int32_t chosen() const { return chosen_; }

 private:
  List<RowMessage, kMaxListedSessions> rows_;
  int32_t total_ = 0;
  int32_t chosen_ = 0;
  int32_t secondMs_ = 0;
  bool isOpen_ = false;
};

}  // namespace twinpet::app
