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
inline constexpr int32_t kWhiteColour = 0xffff;

}  // namespace twinpet
