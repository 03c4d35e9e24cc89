#pragma once

#include <string_view>

#include "runtime/text.h"

namespace twinpet::app {

// Cuts a JSON reply of any length into flat objects that `decode` can read: the outermost, and the items under one of
// its keys. Whatever is nested in either becomes `null`. It checks nothing, since `decode` will.
class JsonStreamFilter {
 public:
  // The key's value is an item, or a list of them.
  void begin(std::string_view key, bool isList);
  // True if this byte has ended an item.
  bool put(char byte);

  // Until the next `put`.
  [[nodiscard]] std::string_view item() const {
    return {bytes_.begin() + itemAt_, static_cast<size_t>(length_ - itemAt_)};
  }
  // Once the reply has ended.
  [[nodiscard]] std::string_view outermost() const { return {bytes_.begin(), static_cast<size_t>(length_)}; }

 private:
  [[nodiscard]] bool isInItem() const { return isUnderKey_ && depth_ == itemDepth_; }
  [[nodiscard]] bool endsWithKey() const;
  void keep(std::string_view text);
  void open();

  // The outermost object so far, and then the item that is being read.
  Array<char, 896> bytes_{};
  int32_t length_ = 0;
  int32_t itemAt_ = 0;
  std::string_view key_;
  int32_t itemDepth_ = 0;
  int32_t depth_ = 0;
  bool isUnderKey_ = false;
  bool isInString_ = false;
  bool isEscaped_ = false;
  bool hasEndedItem_ = false;
};

}  // namespace twinpet::app
