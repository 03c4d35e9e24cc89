// Generated from shared/screens/notices/card-text.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/protocol/link.h"
#include "generated/screens/keyboard.h"
#include "generated/screens/layout.h"
#include "generated/ui/card.h"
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
  const Span<const uint8_t> digits = bytesOf("0123456789abcdef");
  if (hex.length() != 2 * count ||
      !js::every(bytesOf(hex), [&](int32_t digit) { return js::includes(digits, digit); })) {
    expect(0);
    return false;
  }
  for (int32_t at = 0; at < count; ++at)
    text[length + at] = static_cast<uint8_t>(16 * js::indexOf(digits, hex.byteAt(2 * at)) +
        js::indexOf(digits, hex.byteAt(2 * at + 1)));
  length += count;
  return isComplete();
}

// Up and down move a card by a line, and left and right by a page.
inline int32_t linesAskedFor(const Keyboard& keyboard) {
  return keyboard.stepOf(Key::kUp, Key::kDown) + keyboard.stepOf(Key::kLeft, Key::kRight) * bodyLines(kBelowBar);
}

}  // namespace twinpet
