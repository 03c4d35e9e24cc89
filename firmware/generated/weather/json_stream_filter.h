// Generated from shared/weather/json-stream-filter.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kFilterBytes = 896;

// Cuts a JSON reply of any length into flat objects that a decoder can read: the outermost, and the items under one of
// its keys. Whatever is nested in either becomes `null`. It checks nothing, since the decoder will.
class JsonStreamFilter {
 public:
  Span<const uint8_t> item() const;
  Span<const uint8_t> outermost() const;
  void begin(std::string_view key, bool isList);
  bool put(int32_t byte);

 private:
  bool isInItem() const;
  bool endsWithLabel() const;
  void keep(int32_t byte);
  void open();

  // The outermost object so far, and then the item that is being read.
  Array<uint8_t, kFilterBytes> bytes_{};
  int32_t length_ = 0;
  int32_t itemAt_ = 0;
  // The key, with its quotes and its colon.
  Text<16> label_{};
  int32_t itemDepth_ = 0;
  int32_t depth_ = 0;
  bool isUnderKey_ = false;
  bool isInString_ = false;
  bool isEscaped_ = false;
  bool hasEndedItem_ = false;
};

// Until the next `put`.
inline Span<const uint8_t> JsonStreamFilter::item() const { return js::subarray(bytes_, itemAt_, length_); }

// Once the reply has ended.
inline Span<const uint8_t> JsonStreamFilter::outermost() const { return js::subarray(bytes_, 0, length_); }

// The key's value is an item, or a list of them.
inline void JsonStreamFilter::begin(std::string_view key, bool isList) {
  label_.set("\"", key, "\":");
  itemDepth_ = isList ? 3 : 2;
  length_ = 0;
  depth_ = 0;
  isUnderKey_ = false;
  isInString_ = false;
  isEscaped_ = false;
  hasEndedItem_ = false;
}

inline bool JsonStreamFilter::isInItem() const { return isUnderKey_ && depth_ == itemDepth_; }

// An object that does not fit loses its end, and so will not decode.
inline void JsonStreamFilter::keep(int32_t byte) {
  if ((depth_ > 1 && !isInItem()) || length_ == kFilterBytes) return;
  bytes_[length_] = static_cast<uint8_t>(byte);
  ++length_;
}

inline bool JsonStreamFilter::endsWithLabel() const {
  const int32_t at = length_ - label_.length();
  return at >= 0 &&
      js::every(bytesOf(label_), [&](int32_t byte, int32_t index) { return byte == bytes_[at + index]; });
}

inline void JsonStreamFilter::open() {
  if (depth_ == 1) isUnderKey_ = endsWithLabel();
  if (depth_ > 0) {
    for (const int32_t byte : bytesOf("null")) keep(byte);
  }
  ++depth_;
  if (isInItem()) itemAt_ = length_;
}

// True if this byte has ended an item.
inline bool JsonStreamFilter::put(int32_t byte) {
  if (hasEndedItem_) length_ = itemAt_;
  hasEndedItem_ = false;
  if (isInString_ || byte == '"') {
    isInString_ = !isInString_ || isEscaped_ || byte != '"';
    isEscaped_ = !isEscaped_ && byte == '\\';
    keep(byte);
  } else if (byte == '{' || byte == '[') {
    open();
    keep(byte);
  } else if (byte == '}' || byte == ']') {
    keep(byte);
    hasEndedItem_ = isInItem();
    --depth_;
  } else if (byte > ' ') {
    keep(byte);
  }
  return hasEndedItem_;
}

}  // namespace twinpet
