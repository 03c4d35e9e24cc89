// Generated from shared/text/number-text.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// A sign, ten digits and a point.
inline constexpr int32_t kNumberBytes = 12;

// With two decimals, 50 is written `0.50`.
inline Text<kNumberBytes> numberText(int32_t value, int32_t decimals) {
  Text<kNumberBytes> text = {value < 0 ? "-" : ""};
  int32_t unit = 1;
  for (int32_t place = 0; place < decimals; ++place) unit *= 10;
  text.append(absOf(value / unit), decimals > 0 ? "." : "");
  for (unit = unit / 10; unit > 0; unit = unit / 10) text.append(absOf(value / unit % 10));
  return text;
}

}  // namespace twinpet
