// Generated from shared/spec/keyboard.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kKeyboardColumns = 14;

// A switch bounces, so a key is ignored for this long after it has gone down or up.
inline constexpr int32_t kKeyDebounceMs = 15;

// The Cardputer's keys, row by row, under the names that the console's `key` takes.
enum class Key : uint8_t {
    kEsc, k1, k2, k3, k4, k5, k6, k7, k8, k9, k0, kMinus, kEquals, kBackspace, kTab, kQ, kW, kE, kR, kT, kY, kU, kI,
    kO, kP, kOpenBracket, kCloseBracket, kBackslash, kFn, kShift, kA, kS, kD, kF, kG, kH, kJ, kK, kL, kUp, kQuote,
    kEnter, kCtrl, kOpt, kAlt, kZ, kX, kC, kV, kB, kN, kM, kLeft, kDown, kRight, kSpace
};

template <>
struct Words<Key> {
  static constexpr std::string_view kNames[] = {
      "esc", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "minus", "equals", "backspace", "tab", "q", "w", "e",
      "r", "t", "y", "u", "i", "o", "p", "open-bracket", "close-bracket", "backslash", "fn", "shift", "a", "s", "d",
      "f", "g", "h", "j", "k", "l", "up", "quote", "enter", "ctrl", "opt", "alt", "z", "x", "c", "v", "b", "n", "m",
      "left", "down", "right", "space"
  };
};

inline constexpr auto kKeys = everyWord<Key>();

// A key whose name is not the sign printed on it.
struct KeySign {
  Key key;
  std::string_view sign;
};

inline constexpr Array<KeySign, 11> kKeySigns = {{
    {Key::kEsc, "`"},
    {Key::kMinus, "-"},
    {Key::kEquals, "="},
    {Key::kOpenBracket, "["},
    {Key::kCloseBracket, "]"},
    {Key::kBackslash, "\\"},
    {Key::kUp, ";"},
    {Key::kQuote, "'"},
    {Key::kLeft, ","},
    {Key::kDown, "."},
    {Key::kRight, "/"}
}};

// What the keys type, row by row. A gap is a key that types nothing, or the space bar.
inline constexpr Array<std::string_view, 4> kPlainRows = {{
    "`1234567890-= ",
    " qwertyuiop[]\\",
    "  asdfghjkl;' ",
    "   zxcvbnm,./ "
}};
inline constexpr Array<std::string_view, 4> kShiftedRows = {{
    "~!@#$%^&*()_+ ",
    " QWERTYUIOP{}|",
    "  ASDFGHJKL:\" ",
    "   ZXCVBNM<>? "
}};

}  // namespace twinpet
