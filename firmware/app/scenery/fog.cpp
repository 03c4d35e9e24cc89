#include "app/scenery/layers.h"
#include "generated/maths/fixed.h"

namespace twinpet::app::scenery {
namespace {

// A row of wisps that drifts sideways.
struct FogRow {
  int32_t y;
  int32_t radius;
  int32_t length;
  int32_t start;
  // Negative to drift left.
  int32_t framesPerPixel;
};

constexpr Array<FogRow, 4> kFogRowsBehind = {
    {{27, 4, 96, 0, 5}, {46, 5, 120, 90, -6}, {66, 5, 104, 20, 4}, {84, 4, 130, 70, -5}}};
constexpr Array<FogRow, 2> kFogRowsInFront = {{{106, 4, 90, 120, -3}, {125, 4, 110, 30, 3}}};

// Two veils, each an oval, so that a wisp thins towards its edge.
void drawWisp(Canvas& canvas, const Oval& wisp, Ink ink) {
  const Oval core = {wisp.x + wisp.radiusX / 6, wisp.y, wisp.radiusX * 2 / 3, wisp.radiusY / 2};
  veilOval(canvas, wisp, ink);
  veilOval(canvas, core, ink);
}

void drawFogRows(Canvas& canvas, const Scenery& scenery, const Light& light, Span<const FogRow> rows) {
  if (scenery.weather != Weather::kFog) return;
  const Ink ink = inkOf(blend(0xfff4ff, 0xb8c0dc, light.darkness));
  for (const FogRow& row : rows) {
    const int32_t spacing = row.length + 24;
    const int32_t shift = wrap(row.start + scenery.frame / row.framesPerPixel, spacing);
    for (int32_t x = shift - spacing; x - row.length / 2 < kScreenWidth; x += spacing)
      drawWisp(canvas, {x, row.y, row.length / 2, row.radius}, ink);
  }
}

}  // namespace

void drawFogBehind(Canvas& canvas, const Scenery& scenery, const Light& light) {
  drawFogRows(canvas, scenery, light, kFogRowsBehind);
}

void drawFogInFront(Canvas& canvas, const Scenery& scenery, const Light& light) {
  drawFogRows(canvas, scenery, light, kFogRowsInFront);
}

}  // namespace twinpet::app::scenery
