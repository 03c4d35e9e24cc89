// Generated from shared/scenery/fog.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/maths/fixed.h"
#include "generated/scenery/shapes.h"
#include "generated/scenery/sky.h"
#include "generated/spec/screen.h"
#include "runtime/runtime.h"

namespace twinpet {

// A row of wisps that drifts sideways.
struct FogRow {
  int32_t y;
  int32_t radiusX;
  int32_t radiusY;
  int32_t start;
  // Negative to drift left.
  int32_t framesPerPixel;
};

inline constexpr Array<FogRow, 4> kFogBehind = {{
    {/*y=*/27, /*radiusX=*/48, /*radiusY=*/4, /*start=*/0, /*framesPerPixel=*/5},
    {/*y=*/46, /*radiusX=*/60, /*radiusY=*/5, /*start=*/90, /*framesPerPixel=*/-6},
    {/*y=*/66, /*radiusX=*/52, /*radiusY=*/5, /*start=*/20, /*framesPerPixel=*/4},
    {/*y=*/84, /*radiusX=*/65, /*radiusY=*/4, /*start=*/70, /*framesPerPixel=*/-5}
}};

inline constexpr Array<FogRow, 2> kFogInFront = {{
    {/*y=*/106, /*radiusX=*/45, /*radiusY=*/4, /*start=*/120, /*framesPerPixel=*/-3},
    {/*y=*/125, /*radiusX=*/55, /*radiusY=*/4, /*start=*/30, /*framesPerPixel=*/3}
}};

inline void drawFog(Canvas& canvas, const Sky& sky, int32_t frame, Span<const FogRow> rows) {
  const int32_t ink = sky.hourInk(0xfff4ff, 0xb8c0dc);
  for (const FogRow& row : rows) {
    const int32_t y = row.y;
    const int32_t radiusX = row.radiusX;
    const int32_t radiusY = row.radiusY;
    const int32_t spacing = 2 * radiusX + 24;
    const int32_t shift = wrap(row.start + frame / row.framesPerPixel, spacing);
    for (int32_t x = shift - spacing; x - radiusX < kScreenWidth; x += spacing) {
      // Two veils, so that a wisp thins towards its edge.
      veilOval(canvas, Oval{x, y, radiusX, radiusY}, ink);
      veilOval(canvas, Oval{/*x=*/x + radiusX / 6, y, /*radiusX=*/radiusX * 2 / 3, /*radiusY=*/radiusY / 2}, ink);
    }
  }
}

}  // namespace twinpet
