#include "app/weather/json_stream_filter.h"

namespace twinpet::app {

void JsonStreamFilter::begin(std::string_view key, bool isList) {
  key_ = key;
  itemDepth_ = isList ? 3 : 2;
  length_ = depth_ = 0;
  isUnderKey_ = isInString_ = isEscaped_ = hasEndedItem_ = false;
}

bool JsonStreamFilter::put(char byte) {
  if (hasEndedItem_) length_ = itemAt_;
  hasEndedItem_ = false;
  if (isInString_ || byte == '"') {
    isInString_ = !isInString_ || isEscaped_ || byte != '"';
    isEscaped_ = !isEscaped_ && byte == '\\';
    keep({&byte, 1});
  } else if (byte == '{' || byte == '[') {
    open();
    keep({&byte, 1});
  } else if (byte == '}' || byte == ']') {
    keep({&byte, 1});
    hasEndedItem_ = isInItem();
    --depth_;
  } else if (static_cast<uint8_t>(byte) > ' ') {
    keep({&byte, 1});
  }
  return hasEndedItem_;
}

bool JsonStreamFilter::endsWithKey() const {
  const int32_t at = length_ - bytesIn(key_) - bytesIn("\":");
  return at > 0 && bytes_[at - 1] == '"' && std::string_view(bytes_.begin() + at, key_.size()) == key_;
}

// An object that does not fit loses its end, and so will not decode.
void JsonStreamFilter::keep(std::string_view text) {
  if (depth_ > 1 && !isInItem()) return;
  for (const char byte : text) {
    if (length_ < bytes_.length()) bytes_[length_++] = byte;
  }
}

void JsonStreamFilter::open() {
  if (depth_ == 1) isUnderKey_ = endsWithKey();
  if (depth_ > 0) keep("null");
  ++depth_;
  if (isInItem()) itemAt_ = length_;
}

}  // namespace twinpet::app
