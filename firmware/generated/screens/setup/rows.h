// Generated from shared/screens/setup/rows.ts by `npm run gen`. Do not edit.
// The lists of SETUP.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/screens/painter.h"
#include "generated/screens/setup/sheet.h"
#include "generated/spec/screen.h"
#include "generated/ui/card.h"
#include "generated/ui/panel.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kSetupRowsShown = 6;
inline constexpr int32_t kSetupRowHeight = 16;
inline constexpr Box kSetupTrack = {
    /*left=*/kScreenWidth - 4,
    /*top=*/kSetupBand + 2,
    /*width=*/kScrollBarWidth,
    /*height=*/kSetupRowsShown * kSetupRowHeight
};

// `arrow` leads to another page, and `lock` needs a password.
enum class RowSign : uint8_t {kArrow, kLock};

template <>
struct Words<RowSign> {
  static constexpr std::string_view kNames[] = {"arrow", "lock"};
};

// A label, and at the right whichever of the rest it has.
struct SetupRow {
  std::string_view label;
  std::optional<std::string_view> value;
  std::optional<int32_t> percent;
  std::optional<int32_t> signalDbm;
  std::optional<RowSign> sign;
};

struct RowColours {
  int32_t label;
  int32_t value;
  int32_t lit;
  int32_t unlit;
};

inline constexpr RowColours kPlainRow = {
    /*label=*/kInkColour,
    /*value=*/kQuietColour,
    /*lit=*/kAccentColour,
    /*unlit=*/kFaintColour
};
inline constexpr RowColours kChosenRow = {
    /*label=*/kPaperColour,
    /*value=*/kFaintColour,
    /*lit=*/kPaperColour,
    /*unlit=*/0x62aa
};

// The signs are drawn leftwards from `right`. Each returns where the next may end.
inline int32_t drawRowArrow(Painter& painter, int32_t right, int32_t top, const RowColours& rowColours) {
  const int32_t lit = rowColours.lit;
  for (int32_t step = 0; step < 4; ++step) painter.fill(right - 4 + step, top + 5 + step, 1, 7 - 2 * step, lit);
  return right - 10;
}

inline int32_t drawRowSlider(
    Painter& painter, int32_t percent, int32_t right, int32_t top, const RowColours& colours) {
  const int32_t left = right - 78;
  for (int32_t step = 0; step < 10; ++step)
    painter.fill(left + 8 * step, top + 5, 6, 7, step * 10 < percent ? colours.lit : colours.unlit);
  return left - 6;
}

inline int32_t drawRowSignal(
    Painter& painter, int32_t signalDbm, int32_t right, int32_t top, const RowColours& colours) {
  const int32_t left = right - 11;
  for (int32_t bar = 0; bar < 4; ++bar) {
    const bool isLit = bar == 0 || signalDbm >= -90 + 11 * bar;
    painter.fill(left + 3 * bar, top + 10 - 2 * bar, 2, 3 + 2 * bar, isLit ? colours.lit : colours.unlit);
  }
  return left - 5;
}

inline int32_t drawRowLock(Painter& painter, int32_t right, int32_t top, const RowColours& rowColours) {
  const int32_t value = rowColours.value;
  const int32_t left = right - 7;
  painter.fill(left + 2, top + 4, 3, 1, value);
  painter.fill(left + 1, top + 5, 1, 3, value);
  painter.fill(left + 5, top + 5, 1, 3, value);
  painter.fill(left, top + 8, 7, 5, value);
  return left - 6;
}

// Is given each row of a list in turn, and draws those that are in sight.
class SetupList {
 public:
  SetupList() = default;
  SetupList(int32_t chosen, int32_t count);
  void draw(Painter& painter, const SetupRow& row);

 private:
  int32_t chosen_{};
  int32_t count_{};
  int32_t index_ = 0;
  int32_t first_{};
};

inline SetupList::SetupList(int32_t chosen, int32_t count) : chosen_(chosen), count_(count) {
  first_ = clamp(chosen - kSetupRowsShown + 2, 0, maxOf(count - kSetupRowsShown, 0));
}

inline void SetupList::draw(Painter& painter, const SetupRow& row) {
  const int32_t index = index_;
  const int32_t first = first_;
  ++index_;
  if (index == 0) drawScrollBar(painter.canvas, kSetupTrack, kSetupRowsShown, first, count_ - kSetupRowsShown);
  if (index < first || index >= first + kSetupRowsShown) return;
  const int32_t top = kSetupTrack.top + (index - first) * kSetupRowHeight;
  const RowColours& colours = index == chosen_ ? kChosenRow : kPlainRow;
  if (index == chosen_) painter.fillRounded(3, top, kScreenWidth - 10, kSetupRowHeight, kInkColour);

  int32_t right = kScreenWidth - 12;
  if (row.sign == RowSign::kArrow) right = drawRowArrow(painter, right, top, colours);
  if (row.percent.has_value()) right = drawRowSlider(painter, *row.percent, right, top, colours);
  if (row.signalDbm.has_value()) right = drawRowSignal(painter, *row.signalDbm, right, top, colours);
  if (row.sign == RowSign::kLock) right = drawRowLock(painter, right, top, colours);
  const std::string_view label = row.label;
  const std::string_view value = row.value.value_or("");
  const int32_t valueLeft = right - painter.widthOf(value, kSetupWidth / 2);
  painter.write(value, valueLeft, top + 1, kSetupWidth / 2, colours.value);
  painter.write(label, kSetupMargin, top + 1, valueLeft - 12, colours.label);
}

}  // namespace twinpet
