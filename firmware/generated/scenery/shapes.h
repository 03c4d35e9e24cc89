// Generated from shared/scenery/shapes.ts by `npm run gen`. Do not edit.
// The shapes that the scenery is made of. Everything is clipped to the canvas.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/maths/fixed.h"
#include "generated/scenery/colours.h"
#include "generated/spec/screen.h"
#include "runtime/runtime.h"

namespace twinpet {

struct SkySpot {
  int32_t x;
  int32_t y;
};

struct Oval {
  int32_t x;
  int32_t y;
  int32_t radiusX;
  int32_t radiusY;
};

// From -reach to reach and back, once in a period.
inline int32_t swell(int32_t time, int32_t period, int32_t reach) {
  return (sine(time % period * 360 * kDegree / period) * reach + kOne / 2) >> kFractionBits;
}

inline void paintRun(Canvas& canvas, int32_t left, int32_t y, int32_t width, int32_t ink) {
  const int32_t from = maxOf(left, 0);
  const int32_t to = minOf(left + width, canvas.width);
  if (y >= 0 && y < canvas.height && from < to)
    canvas.pixels.fill(ink, y * canvas.width + from, y * canvas.width + to);
}

inline void paintColumn(Canvas& canvas, int32_t x, int32_t top, int32_t height, int32_t ink) {
  if (x < 0 || x >= canvas.width) return;
  const int32_t bottom = minOf(top + height, canvas.height);
  for (int32_t y = maxOf(top, 0); y < bottom; ++y) canvas.pixels[y * canvas.width + x] = static_cast<uint16_t>(ink);
}

// The mask keeps each channel's low bits from falling into the next.
inline int32_t quarterOfInk(int32_t ink) { return (ink >> 2) & 0x39e7; }

// Moves a run a quarter of the way to an ink, so that what is there shows through.
inline void veilRun(Canvas& canvas, int32_t left, int32_t y, int32_t width, int32_t ink) {
  if (y < 0 || y >= canvas.height) return;
  Span<uint16_t> pixels = canvas.pixels;
  const int32_t added = quarterOfInk(ink);
  const int32_t end = y * canvas.width + minOf(left + width, canvas.width);
  for (int32_t at = y * canvas.width + maxOf(left, 0); at < end; ++at) {
    pixels[at] = static_cast<uint16_t>(pixels[at] - quarterOfInk(pixels[at]) + added);
  }
}

// Whole rows from `top` to just above `bottom`, in flat bands with a chequered row between them.
inline void paintBands(Canvas& canvas, int32_t top, int32_t bottom, int32_t bands, int32_t first, int32_t last) {
  int32_t above = 0;
  for (int32_t band = 0; band < bands; ++band) {
    const int32_t ink = blendedInk(first, last, band * kFullShare / (bands - 1));
    const int32_t y = top + (bottom - top) * band / bands;
    const int32_t end = minOf(top + (bottom - top) * (band + 1) / bands, canvas.height);
    if (y >= end) return;
    const int32_t start = y * canvas.width;
    canvas.pixels.fill(ink, start, end * canvas.width);
    if (band > 0) {
      for (int32_t at = start; at < start + canvas.width; at += 2) canvas.pixels[at] = static_cast<uint16_t>(above);
    }
    above = ink;
  }
}

// Half the width of the row that is `dy` from the middle.
inline int32_t ovalReach(const Oval& oval, int32_t dy) {
  const int32_t rows = 2 * oval.radiusY + 1;
  const int32_t columns = 2 * oval.radiusX + 1;
  return isqrt(columns * columns * (rows * rows - 4 * dy * dy)) / (2 * rows);
}

// Only the rows above `bottom`.
inline void paintOval(Canvas& canvas, const Oval& oval, int32_t ink, int32_t bottom = kScreenHeight) {
  const int32_t end = minOf(oval.y + oval.radiusY + 1, bottom);
  for (int32_t y = oval.y - oval.radiusY; y < end; ++y) {
    const int32_t reach = ovalReach(oval, y - oval.y);
    paintRun(canvas, oval.x - reach, y, 2 * reach + 1, ink);
  }
}

inline void paintDisc(Canvas& canvas, int32_t x, int32_t y, int32_t radius, int32_t ink) {
  paintOval(canvas, Oval{x, y, /*radiusX=*/radius, /*radiusY=*/radius}, ink);
}

inline void veilOval(Canvas& canvas, const Oval& oval, int32_t ink) {
  for (int32_t dy = 0; dy <= oval.radiusY; ++dy) {
    const int32_t reach = ovalReach(oval, dy);
    veilRun(canvas, oval.x - reach, oval.y + dy, 2 * reach + 1, ink);
    if (dy > 0) veilRun(canvas, oval.x - reach, oval.y - dy, 2 * reach + 1, ink);
  }
}

inline void paintCross(Canvas& canvas, int32_t x, int32_t y, int32_t arm, int32_t ink) {
  paintRun(canvas, x - arm, y, 2 * arm + 1, ink);
  paintColumn(canvas, x, y - arm, 2 * arm + 1, ink);
}

// A digit in the art picks an ink, and a dot is left clear.
inline void paintArt(
    Canvas& canvas, int32_t left, int32_t top, Span<const std::string_view> art, Span<const int32_t> inks) {
  for (int32_t y = 0; y < art.length(); ++y) {
    const Span<const uint8_t> row = bytesOf(art[y]);
    for (int32_t x = 0; x < row.length(); ++x) {
      if (row[x] != '.') plot(canvas, left + x, top + y, inks[row[x] - '0']);
    }
  }
}

}  // namespace twinpet
