#include "app/motions/theatre.h"

#include "generated/draw/project.h"

namespace twinpet::app {
namespace {

// RGB565.
constexpr int32_t kTheatreBackdrop = 0x320d;
constexpr int32_t kTheatreBeam = 0x5353;
constexpr int32_t kTheatreBoards = 0x9b28;
constexpr int32_t kTheatrePool = 0xe590;
constexpr int32_t kTheatreApron = 0x51c5;
constexpr int32_t kCurtainFold = 0x8925;

constexpr int32_t kTheatreMiddle = kTheatre.left + kTheatre.width / 2;
constexpr int32_t kTheatreFloor = kTheatreSquare.top + kPetSize - kFloorPixels;
constexpr int32_t kBoardsTop = kTheatreFloor - 10;
constexpr int32_t kApronTop = kTheatre.height - 7;

void drawBeam(Canvas& canvas) {
  for (int32_t top = 0; top < kBoardsTop; top += 4) {
    const int32_t half = 10 + top / 4;
    fillBox(canvas, kTheatre.left, top, kTheatre.width, 4, kTheatreBackdrop);
    fillBox(canvas, kTheatreMiddle - half, top, 2 * half, 4, kTheatreBeam);
  }
  fillBox(canvas, kTheatre.left, kBoardsTop, kTheatre.width, kApronTop - kBoardsTop, kTheatreBoards);
  for (int32_t down = -7; down <= 7; ++down) {
    const int32_t half = isqrt((56 - down * down) * 23);
    fillBox(canvas, kTheatreMiddle - half, kTheatreFloor - 2 + down, 2 * half, 1, kTheatrePool);
  }
}

void drawValance(Canvas& canvas) {
  constexpr int32_t kSwag = 14;
  constexpr Array<int32_t, kSwag> kDrop = {{9, 11, 13, 14, 15, 15, 16, 16, 15, 15, 14, 13, 11, 9}};
  for (int32_t across = 0; across < kTheatre.width; ++across) {
    const int32_t drop = kDrop[across % kSwag];
    fillBox(canvas, kTheatre.left + across, 0, 1, drop, drop < 12 ? kCurtainFold : kAccentColour);
    plot(canvas, kTheatre.left + across, drop, kUrgentColour);
  }
}

}  // namespace

void drawTheatre(Canvas& canvas, int32_t playedPercent) {
  constexpr int32_t kLights = 10;
  drawBeam(canvas);
  drawValance(canvas);
  fillBox(canvas, kTheatre.left, kApronTop, kTheatre.width, kTheatre.height - kApronTop, kTheatreApron);
  for (int32_t light = 0; light < kLights; ++light) {
    const bool isLit = light * 100 < playedPercent * kLights;
    fillBox(canvas, kTheatre.left + 4 + 8 * light, kApronTop + 2, 4, 3, isLit ? kUrgentColour : kTheatreBoards);
  }
}

}  // namespace twinpet::app
