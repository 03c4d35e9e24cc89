// Generated from shared/text/time-text.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// `HH:MM`, or dashes while the time is unknown.
inline Text<25> timeText(std::optional<int32_t> minuteOfDay) {
  if (!minuteOfDay.has_value()) return {"--:--"};
  const int32_t hour = *minuteOfDay / 60;
  const int32_t minute = *minuteOfDay % 60;
  return textOf<25>(hour < 10 ? "0" : "", hour, ":", minute < 10 ? "0" : "", minute);
}

}  // namespace twinpet
