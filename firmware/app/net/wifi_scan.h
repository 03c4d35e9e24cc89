#pragma once

#include "app/board.h"
#include "runtime/list.h"

namespace twinpet::app {

// The strongest first, and each name once.
using NearbyNetworks = List<board::AccessPoint, 20>;

// Takes what the board's latest scan has found.
void collectNetworks(NearbyNetworks& nearby, int32_t count);

}  // namespace twinpet::app
