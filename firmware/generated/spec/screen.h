// Generated from shared/spec/screen.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// The Cardputer's display.
inline constexpr int32_t kScreenWidth = 240;
inline constexpr int32_t kScreenHeight = 135;

// The side of the square that holds the pet, on both platforms.
inline constexpr int32_t kPetSize = 96;

}  // namespace twinpet
