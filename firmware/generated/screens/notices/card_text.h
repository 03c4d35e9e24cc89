// Generated from shared/screens/notices/card-text.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/protocol/hex_list.h"
#include "generated/protocol/link.h"
#include "generated/screens/keyboard.h"
#include "generated/ui/card.h"
#include "generated/ui/panel.h"
#include "runtime/runtime.h"

namespace twinpet {

// How much has come of a card's text, which arrives in pieces.
class Arrival {
 public:
  bool isComplete() const;
  void expect(int32_t bytes);
  template <int32_t N>
  bool add(const Text<N>& hex, Span<uint8_t> text);

  int32_t length = 0;

 private:
  int32_t expected_ = 0;
};

inline bool Arrival::isComplete() const { return length > 0 && length == expected_; }

inline void Arrival::expect(int32_t bytes) {
  expected_ = bytes;
  length = 0;
}

// True if this piece has completed the text. After a bad piece it is never complete.
template <int32_t N>
inline bool Arrival::add(const Text<N>& hex, Span<uint8_t> text) {
  const int32_t count = minOf(kPieceBytes, expected_ - length);
  if (count == 0) return false;
  if (hex.length() != 2 * count || js::some(bytesOf(hex), [&](int32_t digit) { return valueOfHexDigit(digit) < 0; })) {
    expect(0);
    return false;
  }
  for (int32_t at = 0; at < count; ++at)
    text[length + at] = static_cast<uint8_t>(16 * valueOfHexDigit(hex.byteAt(2 * at)) +
        valueOfHexDigit(hex.byteAt(2 * at + 1)));
  length += count;
  return isComplete();
}

// Up and down move a card by a line, and left and right by a page.
inline int32_t linesAskedFor(const Keyboard& keyboard, const Box& box) {
  return keyboard.stepOf(Key::kUp, Key::kDown) + keyboard.stepOf(Key::kLeft, Key::kRight) * bodyLines(box);
}

}  // namespace twinpet
