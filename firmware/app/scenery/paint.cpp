#include "app/scenery/paint.h"

#include "generated/maths/fixed.h"

namespace twinpet::app::scenery {
namespace {

// Unrolled, since most of the screen passes through here.
void fillAlternately(Ink* pixel, int32_t count, Ink even, Ink odd) {
  for (; count >= 8; count -= 8, pixel += 8) {
    pixel[0] = pixel[2] = pixel[4] = pixel[6] = even;
    pixel[1] = pixel[3] = pixel[5] = pixel[7] = odd;
  }
  for (; count >= 2; count -= 2, pixel += 2) {
    pixel[0] = even;
    pixel[1] = odd;
  }
  if (count > 0) pixel[0] = even;
}

Span<Ink> clippedRun(Canvas& canvas, int32_t left, int32_t y, int32_t width) {
  const int32_t from = maxOf(left, 0);
  const int32_t to = minOf(left + width, canvas.width);
  if (y < 0 || y >= canvas.height || from >= to) return {};
  return {&canvas.pixels[y * canvas.width + from], to - from};
}

// The mask keeps each channel's low bits from falling into the next.
constexpr int32_t quarterOfInk(Ink ink) { return (ink >> 2) & 0x39e7; }

}  // namespace

int32_t swell(int32_t time, int32_t period, int32_t reach) {
  return (sine(time % period * 4 * kQuarterTurn / period) * reach + kOne / 2) >> kFractionBits;
}

void paintRun(Canvas& canvas, int32_t left, int32_t y, int32_t width, Ink ink) {
  const Span<Ink> run = clippedRun(canvas, left, y, width);
  fillAlternately(run.begin(), run.length(), ink, ink);
}

void veilRun(Canvas& canvas, int32_t left, int32_t y, int32_t width, Ink ink) {
  const int32_t added = quarterOfInk(ink);
  for (Ink& pixel : clippedRun(canvas, left, y, width)) pixel = static_cast<Ink>(pixel - quarterOfInk(pixel) + added);
}

void paintBands(Canvas& canvas, int32_t top, int32_t bottom, int32_t bands, Colour first, Colour last) {
  Ink above = inkOf(first);
  int32_t y = top;
  for (int32_t band = 0; band < bands; ++band) {
    const Ink ink = inkOf(blend(first, last, band * kWhole / (bands - 1)));
    for (const int32_t end = top + (bottom - top) * (band + 1) / bands; y < end; ++y) {
      const Span<Ink> row = clippedRun(canvas, 0, y, canvas.width);
      fillAlternately(row.begin(), row.length(), above, ink);
      above = ink;
    }
  }
}

int32_t reachOf(const Oval& oval, int32_t dy) {
  const int32_t rows = 2 * oval.radiusY + 1;
  const int32_t columns = 2 * oval.radiusX + 1;
  return isqrt(columns * columns * (rows * rows - 4 * dy * dy)) / (2 * rows);
}

void paintOvalRows(Canvas& canvas, const Oval& oval, int32_t top, int32_t bottom, Ink ink) {
  const int32_t end = minOf(oval.y + oval.radiusY + 1, bottom);
  for (int32_t y = maxOf(oval.y - oval.radiusY, top); y < end; ++y) {
    const int32_t reach = reachOf(oval, y - oval.y);
    paintRun(canvas, oval.x - reach, y, 2 * reach + 1, ink);
  }
}

void paintOval(Canvas& canvas, const Oval& oval, Ink ink) { paintOvalRows(canvas, oval, 0, canvas.height, ink); }

void veilOval(Canvas& canvas, const Oval& oval, Ink ink) {
  for (int32_t dy = -oval.radiusY; dy <= oval.radiusY; ++dy) {
    const int32_t reach = reachOf(oval, dy);
    veilRun(canvas, oval.x - reach, oval.y + dy, 2 * reach + 1, ink);
  }
}

void paintArt(Canvas& canvas, Spot corner, Span<const std::string_view> art, Span<const Ink> inks) {
  int32_t y = corner.y;
  for (const std::string_view row : art) {
    int32_t x = corner.x;
    for (const char cell : row) {
      if (cell >= '0' && cell <= '9') plot(canvas, x, y, inks[cell - '0']);
      ++x;
    }
    ++y;
  }
}

}  // namespace twinpet::app::scenery
