// Generated from shared/ui/sampler.ts by `npm run gen`. Do not edit.
// Every kind of panel on one canvas, so that the two platforms' pictures of them can be compared.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/text/font.h"
#include "generated/ui/bubble.h"
#include "generated/ui/card.h"
#include "generated/ui/menu.h"
#include "generated/ui/panel.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kSamplerSize = 192;

// The card and the bubble say what the menu's first item does.
inline void drawSampler(Canvas& canvas, const Font& font, Span<const MenuItem> items, int32_t scroll) {
  const Span<const uint8_t> text = items[0].label;
  const Box head = {/*left=*/0, /*top=*/90, /*width=*/40, /*height=*/40};
  drawCard(
      canvas,
      font,
      Card{/*title=*/text, /*body=*/text, /*footer=*/text, /*chosen=*/std::nullopt},
      Box{/*left=*/0, /*top=*/0, /*width=*/192, /*height=*/80},
      scroll);
  drawBubble(canvas, font, text, head, Box{/*left=*/0, /*top=*/82, /*width=*/192, /*height=*/64});

  Box box = measureMenu(font, items);
  box.top = 150;
  drawMenu(canvas, font, items, box, scroll);
}

}  // namespace twinpet
