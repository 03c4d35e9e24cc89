#pragma once

#include "generated/draw/raster_buffers.h"
#include "generated/screens/frame_pacer.h"

namespace twinpet::app {

struct Device;

// The display's pixels. shared/screens says when to draw them, and what.
class Screen {
 public:
  void poll(Device& device, int32_t elapsedMs);

  [[nodiscard]] Span<const uint16_t> pixels() const { return pixels_; }

 private:
  Array<uint16_t, kScreenWidth * kScreenHeight> pixels_{};
  RasterBuffers buffers_ = newRasterBuffers();
  FramePacer pacer_;
};

}  // namespace twinpet::app
