// Generated from shared/screens/setup/sheet.ts by `npm run gen`. Do not edit.
// What SETUP's pages are made of, apart from lists.
#pragma once

#include "generated/screens/layout.h"
#include "generated/screens/painter.h"
#include "generated/spec/chat.h"
#include "generated/spec/screen.h"
#include "generated/text/draw_text.h"
#include "generated/text/font.h"
#include "generated/ui/panel.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kSetupBand = 18;
inline constexpr int32_t kSetupMargin = 8;
inline constexpr int32_t kSetupWidth = kScreenWidth - 2 * kSetupMargin;
inline constexpr int32_t kSetupGreen = 0x2c29;
// The place of the words under a badge or a spinner.
inline constexpr int32_t kSetupMessageTop = 66;
inline constexpr int32_t kSetupMiddle = kScreenWidth / 2;
inline constexpr int32_t kSetupSignTop = 34;

// Fills the whole screen.
inline void drawSheet(Painter& painter, std::string_view title) {
  painter.fill(0, 0, kScreenWidth, kScreenHeight, kPaperColour);
  painter.fill(0, 0, kScreenWidth, kSetupBand, kAccentColour);
  painter.write(title, kSetupMargin, 2, kSetupWidth, kPaperColour);
}

inline void drawSheetFooter(Painter& painter, std::string_view text, int32_t colour) {
  const int32_t top = kScreenHeight - kSetupBand + 1;
  painter.fill(0, top, kScreenWidth, 1, kFaintColour);
  painter.write(text, kSetupMargin, top + 2, kSetupWidth, colour);
}

// At most two lines.
inline void drawSheetText(Painter& painter, std::string_view text, int32_t top, int32_t colour) {
  const Pen pen = {/*left=*/kSetupMargin, top, /*width=*/kSetupWidth, colour};
  drawParagraph(painter.canvas, painter.font, bytesOf(text), pen, 2);
}

// Each line in the middle of the screen.
inline void drawCentred(Painter& painter, std::string_view message, int32_t firstTop, int32_t colour) {
  const Text<kMaxTypedBytes> text = textOf<kMaxTypedBytes>(message, "\012");
  {
    int32_t from = 0;
    int32_t top = firstTop;
    for (; js::offsetOf(text, "\012", from) >= 0; top += kLineHeight) {
      const int32_t end = js::offsetOf(text, "\012", from);
      const std::string_view line = js::slice(text, from, end);
      painter.write(line, kSetupMiddle - painter.widthOf(line, kSetupWidth) / 2, top, kSetupWidth, colour);
      from = end + 1;
    }
  }
}

// A box with the end of a text, or with that many dots, and a cursor.
inline void drawField(Painter& painter, std::string_view typed, int32_t dots, int32_t top) {
  const int32_t room = kSetupWidth - 14;
  const Text<kMaxTypedBytes> text = {typed};
  const std::string_view tail = js::slice(text, painter.startOfTail(typed, room));
  painter.fillRounded(kSetupMargin, top, kSetupWidth, 22, kInkColour);
  painter.fillRounded(kSetupMargin + 1, top + 1, kSetupWidth - 2, 20, kWhiteColour);
  painter.write(tail, kSetupMargin + 6, top + 4, room, kInkColour);
  int32_t left = kSetupMargin + 6 + painter.widthOf(tail);
  for (int32_t dot = 0; dot < minOf(dots, room / 7); ++dot) {
    painter.fillRounded(left, top + 9, 5, 5, kInkColour);
    left += 7;
  }
  painter.fill(left + 1, top + 4, 1, 14, kAccentColour);
}

// Moving dots over some words.
inline void drawSpinner(Painter& painter, int32_t beat, std::string_view text) {
  for (int32_t dot = 0; dot < 4; ++dot) {
    const bool isLit = beat % 4 == dot;
    const int32_t top = kSetupSignTop + (isLit ? 11 : 14);
    painter.fillRounded(kSetupMiddle - 21 + 12 * dot, top, 6, 6, isLit ? kAccentColour : kFaintColour);
  }
  drawCentred(painter, text, kSetupMessageTop, kInkColour);
}

// A tick or an exclamation mark, over some words.
inline void drawBadge(Painter& painter, bool isGood, std::string_view text) {
  for (int32_t y = 0; y < 22; ++y) {
    const int32_t half = (isqrt(22 * 22 - (2 * y - 21) * (2 * y - 21)) + 1) / 2;
    painter.fill(kSetupMiddle - half, kSetupSignTop + y, 2 * half, 1, isGood ? kSetupGreen : kAccentColour);
  }
  if (isGood) {
    for (int32_t step = 0; step < 11; ++step)
      painter.fill(kSetupMiddle - 5 + step, kSetupSignTop + 13 - absOf(step - 3), 1, 3, kPaperColour);
  } else {
    painter.fill(kSetupMiddle - 1, kSetupSignTop + 5, 2, 8, kPaperColour);
    painter.fill(kSetupMiddle - 1, kSetupSignTop + 15, 2, 2, kPaperColour);
  }
  drawCentred(painter, text, kSetupMessageTop, kInkColour);
}

}  // namespace twinpet
