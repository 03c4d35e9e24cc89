#pragma once

#include "generated/protocol/link.h"
#include "generated/ui/card.h"
#include "runtime/hex.h"

namespace twinpet::app {

// A title, a line feed and a body, as a card.
inline Card cardOf(std::string_view text, std::string_view footer) {
  const std::string_view title = takeUntil(text, '\n');
  return {bytesOf(title), bytesOf(text), bytesOf(footer)};
}

// The text of a card, as it arrives in pieces.
template <int32_t N>
class CardText {
 public:
  void expect(int32_t bytes) {
    expected_ = bytes;
    length_ = 0;
  }

  // True if this piece has completed it. After a bad piece it is never complete.
  bool add(std::string_view hex) {
    const int32_t count = minOf(kPieceBytes, expected_ - length_);
    if (count == 0) return false;
    if (readHex(hex, {&bytes_[length_], count})) {
      length_ += count;
    } else {
      expect(0);
    }
    return isComplete();
  }

  [[nodiscard]] bool isComplete() const { return length_ > 0 && length_ == expected_; }
  [[nodiscard]] std::string_view text() const {
    return {reinterpret_cast<const char*>(bytes_.begin()), static_cast<size_t>(length_)};
  }

 private:
  Array<uint8_t, N> bytes_{};
  int32_t expected_ = 0;
  int32_t length_ = 0;
};

}  // namespace twinpet::app
