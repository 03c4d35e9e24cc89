#include "app/screen.h"

#include "app/backdrop.h"
#include "app/board.h"
#include "generated/characters/rigs.h"
#include "generated/draw/draw_pet.h"

namespace twinpet::app {
namespace {

// At most 30 frames a second, which leaves most of the loop's time to the keys.
constexpr int32_t kShortestFrameMs = 33;

}  // namespace

void Screen::poll(const Device& device, int32_t elapsedMs) {
  restForMs_ = maxOf(restForMs_ - elapsedMs, 0);
  if (restForMs_ > 0) return;

  const Pet& pet = device.pet;
  const Shown now = {lookOf(pet), pet.x * (kScreenWidth - kPetSize) / kGroundEdge,
                     pet.y * (kScreenHeight - kPetSize) / kGroundEdge, device.wifi.isJoined()};
  const bool isSame = shown_ && isSameLook(now.look, shown_->look) && now.left == shown_->left &&
                      now.top == shown_->top && now.isOnline == shown_->isOnline;
  if (isSame) return;
  draw(now);
  shown_ = now;
  restForMs_ = kShortestFrameMs;
}

void Screen::draw(const Shown& shown) {
  Canvas canvas = {pixels_, kScreenWidth, kScreenHeight};
  drawBackdrop(canvas);
  drawShadow(canvas, shown.left + kPetSize / 2, shown.top + kPetSize - kFloorPixels);
  drawPet(canvas, easel_, kRigs[kCharacterIds[0]], shown.look, {shown.left, shown.top, kPetSize});
  drawWifiSign(canvas, shown.isOnline);
  board::showFrame(pixels_.begin());
}

}  // namespace twinpet::app
