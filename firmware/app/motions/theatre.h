#pragma once

#include "generated/draw/rasterise.h"
#include "generated/spec/screen.h"
#include "generated/ui/panel.h"

namespace twinpet::app {

// The little stage beside the motion panels. It costs far less to draw than the beach, which pays for their text.
inline constexpr Box kTheatre = {156, 0, kScreenWidth - 156, 118};
inline constexpr Square kTheatreSquare = {kTheatre.left + (kTheatre.width - kPetSize) / 2, 14, kPetSize};

// The footlights come on one by one, as the motion plays.
void drawTheatre(Canvas& canvas, int32_t playedPercent);

}  // namespace twinpet::app
