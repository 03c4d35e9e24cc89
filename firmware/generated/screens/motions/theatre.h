// Generated from shared/screens/motions/theatre.ts by `npm run gen`. Do not edit.
// The little stage beside the motion panels. It costs far less to draw than the beach, which pays for their text.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/draw/project.h"
#include "generated/screens/painter.h"
#include "generated/spec/screen.h"
#include "generated/ui/panel.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kTheatreLeft = 156;
inline constexpr int32_t kTheatreHeight = 118;
inline constexpr int32_t kTheatreWidth = kScreenWidth - kTheatreLeft;
inline constexpr int32_t kTheatreMiddle = kTheatreLeft + kTheatreWidth / 2;
inline constexpr int32_t kTheatrePetTop = 14;
inline constexpr int32_t kTheatreFloor = kTheatrePetTop + kPetSize - kFloorPixels;
inline constexpr int32_t kBoardsTop = kTheatreFloor - 10;
inline constexpr int32_t kApronTop = kTheatreHeight - 7;
inline constexpr int32_t kFootlights = 10;
// How far one swag of the curtain hangs down, column by column.
inline constexpr Array<int32_t, 14> kSwagDrops = {{9, 11, 13, 14, 15, 15, 16, 16, 15, 15, 14, 13, 11, 9}};

// RGB565.
inline constexpr int32_t kBackdropColour = 0x320d;
inline constexpr int32_t kSpotlightColour = 0x5353;
inline constexpr int32_t kBoardsColour = 0x9b28;
inline constexpr int32_t kLightPoolColour = 0xe590;
inline constexpr int32_t kApronColour = 0x51c5;
inline constexpr int32_t kCurtainFoldColour = 0x8925;

inline void drawSpotlitStage(Painter& painter) {
  for (int32_t top = 0; top < kBoardsTop; top += 4) {
    const int32_t half = 10 + top / 4;
    painter.fill(kTheatreLeft, top, kTheatreWidth, 4, kBackdropColour);
    painter.fill(kTheatreMiddle - half, top, 2 * half, 4, kSpotlightColour);
  }
  painter.fill(kTheatreLeft, kBoardsTop, kTheatreWidth, kApronTop - kBoardsTop, kBoardsColour);
  for (int32_t down = -7; down <= 7; ++down) {
    const int32_t half = isqrt((56 - down * down) * 23);
    painter.fill(kTheatreMiddle - half, kTheatreFloor - 2 + down, 2 * half, 1, kLightPoolColour);
  }
}

inline void drawValance(Painter& painter) {
  for (int32_t across = 0; across < kTheatreWidth; ++across) {
    const int32_t drop = kSwagDrops[across % kSwagDrops.length()];
    painter.fill(kTheatreLeft + across, 0, 1, drop, drop < 12 ? kCurtainFoldColour : kAccentColour);
    plot(painter.canvas, kTheatreLeft + across, drop, kUrgentColour);
  }
}

// The footlights come on one by one, as the motion plays.
inline void drawTheatre(Painter& painter, int32_t playedPercent) {
  drawSpotlitStage(painter);
  drawValance(painter);
  painter.fill(kTheatreLeft, kApronTop, kTheatreWidth, kTheatreHeight - kApronTop, kApronColour);
  for (int32_t light = 0; light < kFootlights; ++light) {
    const bool isLit = light * 100 < playedPercent * kFootlights;
    painter.fill(kTheatreLeft + 4 + 8 * light, kApronTop + 2, 4, 3, isLit ? kUrgentColour : kBoardsColour);
  }
}

}  // namespace twinpet
