#include "app/console/screenshot.h"

#include "app/device.h"
#include "runtime/hex.h"

namespace twinpet::app {
namespace {

constexpr int32_t kScreenshotPatienceMs = 1000;

}  // namespace

bool Screenshot::poll(Device& device, Span<const uint16_t> pixels, int32_t elapsedMs) {
  if (nextRow_ == kScreenHeight) return false;
  // It waits for an empty buffer, so that the link's messages always find room.
  if (!device.serial.isEmpty()) {
    stalledMs_ += minOf(elapsedMs, kScreenshotPatienceMs);
    if (stalledMs_ >= kScreenshotPatienceMs) nextRow_ = kScreenHeight;
    return true;
  }
  PixelsMessage row;
  row.y = nextRow_++;
  appendHex(row.hex, {reinterpret_cast<const uint8_t*>(&pixels[row.y * kScreenWidth]), 2 * kScreenWidth});
  device.outgoing.write<MessageKind::kPixels>(row).sendByUsb(device.serial);
  stalledMs_ = 0;
  return true;
}

}  // namespace twinpet::app
