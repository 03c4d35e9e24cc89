#include "app/backdrop.h"

namespace twinpet::app {
namespace {

constexpr int32_t kHorizon = 64;
constexpr int32_t kShore = 82;

void fillOval(Canvas& canvas, int32_t x, int32_t y, int32_t radiusX, int32_t radiusY, int32_t colour) {
  for (int32_t dy = -radiusY; dy <= radiusY; ++dy) {
    const int32_t span = 2 * radiusY + 1;
    const int32_t reach = isqrt(radiusX * radiusX * (span * span - 4 * dy * dy)) / span;
    fillBox(canvas, x - reach, y + dy, 2 * reach, 1, colour);
  }
}

}  // namespace

void drawBackdrop(Canvas& canvas) {
  for (int32_t y = 0; y < kHorizon; y += 8)
    fillBox(canvas, 0, y, canvas.width, 8, rgb(112 + y * 3 / 2, 184 + y * 3 / 4, 248));
  fillOval(canvas, 36, 22, 20, 4, rgb(255, 255, 255));
  fillOval(canvas, 40, 17, 10, 5, rgb(255, 255, 255));
  fillBox(canvas, 0, kHorizon, canvas.width, kShore - kHorizon, rgb(64, 160, 208));
  fillBox(canvas, 0, kShore, canvas.width, canvas.height - kShore, rgb(248, 224, 168));
  for (int32_t x = 0; x <= canvas.width; x += 24) fillOval(canvas, x, kShore, 14, 1, rgb(240, 252, 255));
}

void drawShadow(Canvas& canvas, int32_t x, int32_t y) { fillOval(canvas, x, y, 20, 3, rgb(224, 192, 136)); }

void drawWifiSign(Canvas& canvas, bool isOnline) {
  for (int32_t bar = 0; bar < 3; ++bar) {
    const int32_t height = isOnline ? 3 + 2 * bar : 1;
    fillBox(canvas, canvas.width - 14 + 3 * bar, 11 - height, 2, height, rgb(255, 255, 255));
  }
}

}  // namespace twinpet::app
