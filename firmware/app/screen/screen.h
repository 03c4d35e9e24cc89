#pragma once

#include "app/device.h"
#include "app/screen/frame.h"
#include "generated/spec/screen.h"

namespace twinpet::app {

// Draws a frame only when the pet looks different or has moved: sending one to the display takes 13 ms.
// The scenery and the bar keep the pet's beat, or a motion's while one plays.
class Screen {
 public:
  // True if it has put a frame on the display.
  bool poll(const Device& device, int32_t elapsedMs);

  [[nodiscard]] Span<const uint16_t> pixels() const { return pixels_; }

 private:
  // False if the picture would be the same.
  bool redrawPet(Canvas& canvas, const Device& device);
  bool redrawSetup(Canvas& canvas, const Device& device);
  // Takes up what the pet now plays, and says whether that or its look calls for a frame.
  bool takeUp(const Look& look, const Motions& motions);

  Array<uint16_t, kScreenWidth * kScreenHeight> pixels_{};
  Act act_ = noAct();
  RasterBuffers buffers_ = newRasterBuffers();
  std::optional<Look> shownLook_;
  Square shownSquare_{};
  int32_t shownBeat_ = kNoFrame;
  uint32_t shownRevision_ = 0;
  int32_t sceneryMs_ = 0;
  int32_t sinceShownMs_ = kMinuteMs;
  uint8_t shownChatRevision_ = 0;
  bool showedChatNews_ = false;
  bool isStale_ = false;
};

}  // namespace twinpet::app
