// Generated from shared/screens/layout.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/spec/screen.h"
#include "generated/ui/panel.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kBarHeight = 15;
// The place of a card.
inline constexpr Box kBelowBar = {
    /*left=*/2,
    /*top=*/kBarHeight + 2,
    /*width=*/kScreenWidth - 4,
    /*height=*/kScreenHeight - kBarHeight - 4
};
// The place of a card that wants every line, while no banner lies over the bar.
inline constexpr Box kWholeScreen = {/*left=*/0, /*top=*/0, /*width=*/kScreenWidth, /*height=*/kScreenHeight};
inline constexpr int32_t kWhiteColour = 0xffff;

}  // namespace twinpet
