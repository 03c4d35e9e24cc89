#include "app/setup/widgets.h"

#include "generated/font_glyphs.h"
#include "generated/maths/fixed.h"
#include "generated/spec/screen.h"
#include "generated/text/draw_text.h"
#include "generated/ui/panel.h"

namespace twinpet::app {
namespace {

constexpr int32_t kSetupBand = 18;
constexpr int32_t kSetupRowHeight = 16;
constexpr int32_t kSetupListTop = kSetupBand + 2;
constexpr int32_t kSetupMargin = 8;
constexpr int32_t kSetupWidth = kScreenWidth - 2 * kSetupMargin;
constexpr int32_t kSetupMiddle = kScreenWidth / 2;
constexpr int32_t kSetupSignTop = 34;

// RGB565.
constexpr int32_t kSetupWhite = 0xffff;
constexpr int32_t kSetupGreen = 0x2c29;
constexpr int32_t kSetupUnlitOnInk = 0x62aa;
constexpr Array<int32_t, 4> kSetupTints = {{kInkColour, kQuietColour, kSetupGreen, kAccentColour}};

struct RowColours {
  int32_t label;
  int32_t value;
  int32_t lit;
  int32_t unlit;
};
constexpr RowColours kPlainRowColours = {kInkColour, kQuietColour, kAccentColour, kFaintColour};
constexpr RowColours kChosenRowColours = {kPaperColour, kFaintColour, kPaperColour, kSetupUnlitOnInk};

int32_t colourOfTint(Tint tint) { return kSetupTints[static_cast<int32_t>(tint)]; }

int32_t firstRowShown(int32_t chosen, int32_t rows) {
  return clamp(chosen - kSetupRowsShown + 2, 0, maxOf(rows - kSetupRowsShown, 0));
}

// These draw leftwards from `right`, and return where the next thing may end.
int32_t drawRowArrow(Canvas& canvas, int32_t right, int32_t top, const RowColours& colours) {
  for (int32_t step = 0; step < 4; ++step)
    fillBox(canvas, right - 4 + step, top + 5 + step, 1, 7 - 2 * step, colours.lit);
  return right - 10;
}

int32_t drawRowSlider(Canvas& canvas, int32_t percent, int32_t right, int32_t top, const RowColours& colours) {
  const int32_t left = right - 78;
  for (int32_t step = 0; step < 10; ++step) {
    fillBox(canvas, left + 8 * step, top + 5, 6, 7, step * 10 < percent ? colours.lit : colours.unlit);
  }
  return left - 6;
}

int32_t drawRowSignal(Canvas& canvas, int32_t signalDbm, int32_t right, int32_t top, const RowColours& colours) {
  const int32_t left = right - 11;
  for (int32_t bar = 0; bar < 4; ++bar) {
    const bool isLit = bar == 0 || signalDbm >= -90 + 11 * bar;
    fillBox(canvas, left + 3 * bar, top + 10 - 2 * bar, 2, 3 + 2 * bar, isLit ? colours.lit : colours.unlit);
  }
  return left - 5;
}

int32_t drawRowLock(Canvas& canvas, int32_t right, int32_t top, const RowColours& colours) {
  const int32_t left = right - 7;
  fillBox(canvas, left + 2, top + 4, 3, 1, colours.value);
  fillBox(canvas, left + 1, top + 5, 1, 3, colours.value);
  fillBox(canvas, left + 5, top + 5, 1, 3, colours.value);
  fillBox(canvas, left, top + 8, 7, 5, colours.value);
  return left - 6;
}

}  // namespace

void drawSetupSheet(Canvas& canvas, std::string_view title) {
  fillBox(canvas, 0, 0, kScreenWidth, kScreenHeight, kPaperColour);
  fillBox(canvas, 0, 0, kScreenWidth, kSetupBand, kAccentColour);
  drawLabel(canvas, kFont, bytesOf(title), {kSetupMargin, 2, kSetupWidth, kPaperColour});
}

void drawSetupFooter(Canvas& canvas, std::string_view text, Tint tint) {
  const int32_t top = kScreenHeight - kSetupBand + 1;
  fillBox(canvas, 0, top, kScreenWidth, 1, kFaintColour);
  drawLabel(canvas, kFont, bytesOf(text), {kSetupMargin, top + 2, kSetupWidth, colourOfTint(tint)});
}

void drawSetupRow(Canvas& canvas, const SetupRow& row, int32_t index, int32_t chosen, int32_t rows) {
  const int32_t line = index - firstRowShown(chosen, rows);
  if (line < 0 || line >= kSetupRowsShown) return;
  const int32_t top = kSetupListTop + line * kSetupRowHeight;
  const RowColours& colours = index == chosen ? kChosenRowColours : kPlainRowColours;
  if (index == chosen) fillRounded(canvas, {3, top, kScreenWidth - 10, kSetupRowHeight}, 0, kInkColour);

  int32_t right = kScreenWidth - 12;
  if (row.leadsOn) right = drawRowArrow(canvas, right, top, colours);
  if (row.percent) right = drawRowSlider(canvas, *row.percent, right, top, colours);
  if (row.signalDbm) right = drawRowSignal(canvas, *row.signalDbm, right, top, colours);
  if (row.isLocked) right = drawRowLock(canvas, right, top, colours);
  const int32_t valueWidth = labelWidth(kFont, bytesOf(row.value), kSetupWidth / 2);
  drawLabel(canvas, kFont, bytesOf(row.value), {right - valueWidth, top + 1, kSetupWidth / 2, colours.value});
  drawLabel(canvas, kFont, bytesOf(row.label), {kSetupMargin, top + 1, right - valueWidth - 12, colours.label});
}

void drawSetupScrollBar(Canvas& canvas, int32_t chosen, int32_t rows) {
  if (rows <= kSetupRowsShown) return;
  const int32_t track = kSetupRowsShown * kSetupRowHeight;
  const int32_t top = kSetupListTop + track * firstRowShown(chosen, rows) / rows;
  fillBox(canvas, kScreenWidth - 4, kSetupListTop, 2, track, kFaintColour);
  fillBox(canvas, kScreenWidth - 4, top, 2, track * kSetupRowsShown / rows, kAccentColour);
}

void drawSetupText(Canvas& canvas, std::string_view text, int32_t top, Tint tint) {
  drawParagraph(canvas, kFont, bytesOf(text), {kSetupMargin, top, kSetupWidth, colourOfTint(tint)}, 2);
}

void drawSetupMessage(Canvas& canvas, std::string_view text, int32_t top, Tint tint) {
  for (; !text.empty(); top += kLineHeight) {
    const std::string_view line = takeUntil(text, '\n');
    const int32_t width = labelWidth(kFont, bytesOf(line), kSetupWidth);
    drawLabel(canvas, kFont, bytesOf(line), {kSetupMiddle - width / 2, top, kSetupWidth, colourOfTint(tint)});
  }
}

void drawSetupField(Canvas& canvas, std::string_view text, int32_t dots, int32_t top) {
  const Box box = {kSetupMargin, top, kSetupWidth, 22};
  fillRounded(canvas, box, 0, kInkColour);
  fillRounded(canvas, box, 1, kSetupWhite);
  const int32_t room = box.width - 14;
  while (labelWidth(kFont, bytesOf(text), kScreenWidth) > room) text.remove_prefix(1);
  int32_t left = box.left + 6;
  drawLabel(canvas, kFont, bytesOf(text), {left, top + 4, room, kInkColour});
  left += labelWidth(kFont, bytesOf(text), room);
  for (int32_t dot = 0; dot < minOf(dots, room / 7); ++dot, left += 7) {
    fillRounded(canvas, {left, top + 9, 5, 5}, 0, kInkColour);
  }
  fillBox(canvas, left + 1, top + 4, 1, 14, kAccentColour);
}

void drawSetupSpinner(Canvas& canvas, int32_t beat, std::string_view text) {
  for (int32_t dot = 0; dot < 4; ++dot) {
    const bool isLit = beat % 4 == dot;
    fillRounded(canvas, {kSetupMiddle - 21 + 12 * dot, kSetupSignTop + (isLit ? 11 : 14), 6, 6}, 0,
                isLit ? kAccentColour : kFaintColour);
  }
  drawSetupMessage(canvas, text, kSetupMessageTop, Tint::kPlain);
}

void drawSetupBadge(Canvas& canvas, Tint tint, std::string_view text) {
  for (int32_t y = 0; y < 22; ++y) {
    const int32_t half = (isqrt(22 * 22 - (2 * y - 21) * (2 * y - 21)) + 1) / 2;
    fillBox(canvas, kSetupMiddle - half, kSetupSignTop + y, 2 * half, 1, colourOfTint(tint));
  }
  if (tint == Tint::kGood) {
    for (int32_t step = 0; step < 11; ++step) {
      fillBox(canvas, kSetupMiddle - 5 + step, kSetupSignTop + 13 - absOf(step - 3), 1, 3, kPaperColour);
    }
  } else {
    fillBox(canvas, kSetupMiddle - 1, kSetupSignTop + 5, 2, 8, kPaperColour);
    fillBox(canvas, kSetupMiddle - 1, kSetupSignTop + 15, 2, 2, kPaperColour);
  }
  drawSetupMessage(canvas, text, kSetupMessageTop, Tint::kPlain);
}

}  // namespace twinpet::app
