#include "app/screen/status_bar.h"

#include "app/system/clock.h"
#include "app/weather/forecaster.h"
#include "generated/font_glyphs.h"
#include "generated/maths/fixed.h"
#include "generated/text/draw_text.h"
#include "generated/ui/panel.h"

namespace twinpet::app {
namespace {

constexpr int32_t kBarGap = 5;
constexpr int32_t kMostDots = 6;
constexpr int32_t kLowBatteryPercent = 20;

// RGB565.
constexpr int32_t kUnlitColour = 0x73d1;
constexpr int32_t kGoodColour = 0x6f11;
constexpr int32_t kLowColour = 0xfa8a;

void shadeBar(Canvas& canvas) {
  // A quarter of each channel, over a dark blue.
  for (uint16_t& pixel : Span<uint16_t>(canvas.pixels.begin(), kBarHeight * canvas.width)) {
    pixel = static_cast<uint16_t>(((pixel >> 2) & 0x39e7) + 0x0843);
  }
}

// Returns where the next thing may begin.
int32_t drawBarText(Canvas& canvas, std::string_view text, int32_t left, int32_t width) {
  drawLabel(canvas, kFont, bytesOf(text), {left, 1, width, kPaperColour});
  return left + labelWidth(kFont, bytesOf(text), width) + kBarGap;
}

// These four draw leftwards from `right`, and return where the next thing may end.
int32_t drawBattery(Canvas& canvas, int32_t percent, int32_t right) {
  const int32_t left = right - 15;
  fillBox(canvas, left, 4, 14, 7, kPaperColour);
  fillBox(canvas, left + 14, 6, 1, 3, kPaperColour);
  fillBox(canvas, left + 1, 5, 12, 5, kInkColour);
  fillBox(canvas, left + 2, 6, (percent + 9) / 10, 3, percent <= kLowBatteryPercent ? kLowColour : kGoodColour);
  return left - kBarGap;
}

int32_t drawReach(Canvas& canvas, Reach reach, int32_t right) {
  const int32_t left = right - 8;
  for (int32_t bar = 0; bar < 3; ++bar) {
    const bool isLit = reach == Reach::kOnline || (reach == Reach::kJoining && bar == 0);
    fillBox(canvas, left + 3 * bar, 8 - 2 * bar, 2, 3 + 2 * bar, isLit ? kPaperColour : kUnlitColour);
  }
  return left - kBarGap;
}

// A small computer: lit while the desktop is there, and dark and struck out while the device is alone.
int32_t drawLinkSign(Canvas& canvas, bool isLinked, int32_t right) {
  const int32_t left = right - 11;
  const int32_t colour = isLinked ? kPaperColour : kUnlitColour;
  fillBox(canvas, left + 1, 3, 9, 7, colour);
  fillBox(canvas, left, 11, 11, 1, colour);
  fillBox(canvas, left + 2, 4, 7, 5, isLinked ? kGoodColour : kInkColour);
  for (int32_t step = 0; !isLinked && step < 11; ++step) plot(canvas, left + step, 12 - step, kUrgentColour);
  return left - kBarGap;
}

// A crescent moon.
int32_t drawUndisturbedSign(Canvas& canvas, int32_t right) {
  const int32_t left = right - 9;
  for (int32_t y = -4; y <= 4; ++y) {
    for (int32_t x = -4; x <= 4; ++x) {
      const bool isLit = x * x + y * y <= 20 && (x - 3) * (x - 3) + (y + 2) * (y + 2) > 14;
      if (isLit) plot(canvas, left + 4 + x, 7 + y, kUrgentColour);
    }
  }
  return left - kBarGap;
}

int32_t drawMuteSign(Canvas& canvas, int32_t right) {
  const int32_t left = right - 11;
  fillBox(canvas, left, 6, 2, 3, kPaperColour);
  for (int32_t step = 0; step < 3; ++step) fillBox(canvas, left + 2 + step, 6 - step, 1, 3 + 2 * step, kPaperColour);
  for (int32_t step = 0; step < 5; ++step) {
    plot(canvas, left + 6 + step, 5 + step, kLowColour);
    plot(canvas, left + 6 + step, 9 - step, kLowColour);
  }
  return left - kBarGap;
}

// Those that wait come first, so that a crowd cannot hide them.
int32_t drawSessionDots(Canvas& canvas, const StatusBar& bar, int32_t right) {
  const int32_t sessions = bar.waitingSessions + bar.runningSessions;
  for (int32_t dot = 0; dot < minOf(sessions, kMostDots); ++dot, right -= 7) {
    const int32_t colour = dot < bar.waitingSessions ? kUrgentColour : kGoodColour;
    const int32_t inset = dot == kMostDots - 1 && sessions > kMostDots ? 2 : 1;  // A plus stands for the rest.
    fillBox(canvas, right - 5, 5 + inset, 5, 5 - 2 * inset, colour);
    fillBox(canvas, right - 5 + inset, 5, 5 - 2 * inset, 5, colour);
  }
  return right;
}

}  // namespace

void drawStatusBar(Canvas& canvas, const StatusBar& bar) {
  shadeBar(canvas);
  int32_t right = canvas.width - 3;
  if (bar.batteryPercent) right = drawBattery(canvas, *bar.batteryPercent, right);
  right = drawReach(canvas, bar.reach, right);
  if (bar.isLinked) right = drawLinkSign(canvas, *bar.isLinked, right);
  if (bar.isMuted) right = drawMuteSign(canvas, right);
  if (bar.isUndisturbed) right = drawUndisturbedSign(canvas, right);
  right = drawSessionDots(canvas, bar, right);

  Array<char, 16> buffer{};
  Writer characters(buffer);
  putTimeOfDay(characters, bar.minuteOfDay);
  if (bar.temperature) putDegrees(characters.put("  "), bar.unit, *bar.temperature);
  const int32_t left = drawBarText(canvas, characters.text(), 3, canvas.width);

  const int32_t width = labelWidth(kFont, bytesOf(bar.title), right - left);
  drawBarText(canvas, bar.title, clamp((canvas.width - width) / 2, left, right - width), width);
}

}  // namespace twinpet::app
