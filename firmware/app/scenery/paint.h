// The colours and shapes that the scenery is made of. Everything is clipped to the canvas.
#pragma once

#include <string_view>

#include "generated/canvas/canvas.h"

namespace twinpet::app::scenery {

// 0xRRGGBB, which keeps its precision through several mixes.
using Colour = uint32_t;

// Shares of a colour count in 256ths.
inline constexpr int32_t kWhole = 256;

constexpr Colour blend(Colour from, Colour to, int32_t share) {
  const auto taken = static_cast<uint32_t>(share);
  const auto kept = static_cast<uint32_t>(kWhole - share);
  const Colour redAndBlue = ((from & 0xff00ff) * kept + (to & 0xff00ff) * taken) & 0xff00ff00;
  const Colour green = ((from & 0xff00) * kept + (to & 0xff00) * taken) & 0xff0000;
  return (redAndBlue | green) >> 8;
}

// How a colour looks under a coloured light.
constexpr Colour tinted(Colour colour, Colour tint) {
  const Colour red = (colour >> 16) * ((tint >> 16) + 1) >> 8;
  const Colour green = ((colour >> 8) & 0xff) * (((tint >> 8) & 0xff) + 1) >> 8;
  const Colour blue = (colour & 0xff) * ((tint & 0xff) + 1) >> 8;
  return red << 16 | green << 8 | blue;
}

// RGB565.
using Ink = uint16_t;

constexpr Ink inkOf(Colour colour) {
  return static_cast<Ink>(((colour >> 8) & 0xf800) | ((colour >> 5) & 0x07e0) | ((colour >> 3) & 0x001f));
}

struct Spot {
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
int32_t swell(int32_t time, int32_t period, int32_t reach);

void paintRun(Canvas& canvas, int32_t left, int32_t y, int32_t width, Ink ink);

// Moves a run a quarter of the way to an ink, so that what is there shows through.
void veilRun(Canvas& canvas, int32_t left, int32_t y, int32_t width, Ink ink);

// Whole rows from `top` to just above `bottom`, in flat bands with a chequered row between them.
void paintBands(Canvas& canvas, int32_t top, int32_t bottom, int32_t bands, Colour first, Colour last);

// Half the width of the row that is `dy` from the middle.
int32_t reachOf(const Oval& oval, int32_t dy);

// Only the rows from `top` to just above `bottom`.
void paintOvalRows(Canvas& canvas, const Oval& oval, int32_t top, int32_t bottom, Ink ink);

void paintOval(Canvas& canvas, const Oval& oval, Ink ink);

void veilOval(Canvas& canvas, const Oval& oval, Ink ink);

// A digit in the art picks an ink, and any other character is left clear.
void paintArt(Canvas& canvas, Spot corner, Span<const std::string_view> art, Span<const Ink> inks);

}  // namespace twinpet::app::scenery
