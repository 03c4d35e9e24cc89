// Generated from shared/ui/menu.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/text/draw_text.h"
#include "generated/text/font.h"
#include "generated/ui/panel.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kNoItem = -1;

inline constexpr int32_t kMenuEdge = 2;
inline constexpr int32_t kMenuRow = kLineHeight + 1;
inline constexpr int32_t kSignWidth = 11;
inline constexpr int32_t kMaxLabelWidth = 108;

// `chosen` puts a tick before the label, and `more` an arrow after it.
enum class MenuSign : uint8_t {kNone, kChosen, kMore};

template <>
struct Words<MenuSign> {
  static constexpr std::string_view kNames[] = {"none", "chosen", "more"};
};

struct MenuItem {
  Span<const uint8_t> label;
  MenuSign sign;
};

// The box that a menu needs, with its top left at 0, 0.
inline Box measureMenu(const Font& font, Span<const MenuItem> items) {
  int32_t widest = 0;
  for (const MenuItem& item : items) widest = maxOf(widest, labelWidth(font, item.label, kMaxLabelWidth));
  return {
      /*left=*/0,
      /*top=*/0,
      /*width=*/widest + 2 * (kSignWidth + kMenuEdge),
      /*height=*/items.length() * kMenuRow + 2 * kMenuEdge
  };
}

// The index of the item at a point, or `NO_ITEM`.
inline int32_t menuItemAt(const Box& box, int32_t x, int32_t y) {
  const int32_t down = y - box.top - kMenuEdge;
  const bool isInside = x >= box.left && x < box.left + box.width && down >= 0 && down < box.height - 2 * kMenuEdge;
  return isInside ? down / kMenuRow : kNoItem;
}

inline void drawSign(Canvas& canvas, MenuSign sign, const Box& box, int32_t top, int32_t colour) {
  if (sign == MenuSign::kChosen) {
    for (int32_t step = 0; step < 7; ++step)
      fillBox(canvas, box.left + 4 + step, top + 9 - absOf(step - 2), 1, 2, colour);
  } else if (sign == MenuSign::kMore) {
    for (int32_t step = 0; step < 4; ++step)
      fillBox(canvas, box.left + box.width - 9 + step, top + 4 + step, 1, 7 - 2 * step, colour);
  }
}

inline void drawMenu(
    Canvas& canvas, const Font& font, Span<const MenuItem> items, const Box& box, int32_t highlighted) {
  drawPanel(canvas, box);
  for (int32_t index = 0; index < items.length(); ++index) {
    const int32_t top = box.top + kMenuEdge + index * kMenuRow;
    const bool isLit = index == highlighted;
    if (isLit) fillBox(canvas, box.left + kMenuEdge, top, box.width - 2 * kMenuEdge, kMenuRow, kAccentColour);
    const int32_t indent = kMenuEdge + kSignWidth;
    const int32_t colour = isLit ? kPaperColour : kInkColour;
    drawLabel(
        canvas,
        font,
        items[index].label,
        Pen{/*left=*/box.left + indent, /*top=*/top + 1, /*width=*/box.width - 2 * indent, colour});
    drawSign(canvas, items[index].sign, box, top, isLit ? kPaperColour : kAccentColour);
  }
}

}  // namespace twinpet
