// Generated from shared/text/accepted.ts by `npm run gen`. Do not edit.
// How the device's console and the desktop say what a setting accepts.
#pragma once

#include "generated/text/number_text.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr std::string_view kAcceptedFlag = "true or false";

inline Text<48> acceptedNumber(int32_t least, int32_t most, int32_t decimals = 0) {
  const std::string_view kind = decimals == 0 ? "a whole number" : "a number";
  return textOf<48>(kind, " from ", numberText(least, decimals), " to ", numberText(most, decimals));
}

inline Text<36> acceptedText(int32_t maxBytes) { return textOf<36>("at most ", maxBytes, " bytes of UTF-8"); }

// What stands before each of the choices, of which there may be more than a text could hold.
inline std::string_view beforeChoice(int32_t index) { return index == 0 ? "one of " : ", "; }

}  // namespace twinpet
