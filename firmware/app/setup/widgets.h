// What SETUP's pages are made of. Each fills the whole screen.
#pragma once

#include <optional>
#include <string_view>

#include "generated/canvas/canvas.h"

namespace twinpet::app {

inline constexpr int32_t kSetupRowsShown = 6;
// The place of the words under a badge or a spinner.
inline constexpr int32_t kSetupMessageTop = 66;

enum class Tint : uint8_t { kPlain, kQuiet, kGood, kBad };

// A label, and at the right whichever of the rest it has.
struct SetupRow {
  std::string_view label;
  std::string_view value;
  std::optional<int32_t> percent;
  std::optional<int32_t> signalDbm;
  bool isLocked;
  bool leadsOn;
};

void drawSetupSheet(Canvas& canvas, std::string_view title);
void drawSetupFooter(Canvas& canvas, std::string_view text, Tint tint);

// Draws nothing if the row is scrolled out of sight.
void drawSetupRow(Canvas& canvas, const SetupRow& row, int32_t index, int32_t chosen, int32_t rows);
void drawSetupScrollBar(Canvas& canvas, int32_t chosen, int32_t rows);

// At most two lines.
void drawSetupText(Canvas& canvas, std::string_view text, int32_t top, Tint tint);
// Each line in the middle of the screen.
void drawSetupMessage(Canvas& canvas, std::string_view text, int32_t top, Tint tint);
// A box with the end of a text, or with that many dots, and a cursor.
void drawSetupField(Canvas& canvas, std::string_view text, int32_t dots, int32_t top);
// Moving dots over some words.
void drawSetupSpinner(Canvas& canvas, int32_t beat, std::string_view text);
// A tick if the tint is good, and otherwise an exclamation mark, over some words.
void drawSetupBadge(Canvas& canvas, Tint tint, std::string_view text);

}  // namespace twinpet::app
