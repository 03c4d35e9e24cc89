// Generated from shared/scenery/colours.ts by `npm run gen`. Do not edit.
// A colour of the scenery is 0xRRGGBB, which keeps its precision through several mixes. An ink is RGB565.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// Shares of a colour count in 256ths.
inline constexpr int32_t kFullShare = 256;

inline int32_t blended(int32_t from, int32_t to, int32_t share) {
  const int32_t kept = kFullShare - share;
  // Red and blue go together, and need all 32 bits.
  const int32_t redAndBlue = wrapAdd(wrapMul(from & 0xff00ff, kept), wrapMul(to & 0xff00ff, share));
  const int32_t green = (from & 0xff00) * kept + (to & 0xff00) * share;
  return ((redAndBlue >> 8) & 0xff00ff) | ((green >> 8) & 0xff00);
}

// How a colour looks under a coloured light.
inline int32_t tinted(int32_t colour, int32_t tint) {
  const int32_t red = ((colour >> 16) * ((tint >> 16) + 1)) >> 8;
  const int32_t green = (((colour >> 8) & 0xff) * (((tint >> 8) & 0xff) + 1)) >> 8;
  const int32_t blue = ((colour & 0xff) * ((tint & 0xff) + 1)) >> 8;
  return red * 0x10000 + green * 0x100 + blue;
}

inline int32_t asInk(int32_t colour) {
  return ((colour >> 8) & 0xf800) | ((colour >> 5) & 0x07e0) | ((colour >> 3) & 0x001f);
}

inline int32_t blendedInk(int32_t from, int32_t to, int32_t share) { return asInk(blended(from, to, share)); }

}  // namespace twinpet
