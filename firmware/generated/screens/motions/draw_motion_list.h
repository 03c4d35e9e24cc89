// Generated from shared/screens/motions/draw-motion-list.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/motion/rows.h"
#include "generated/screens/motions/draw_motion_row.h"
#include "generated/screens/motions/motion_panel.h"
#include "generated/screens/motions/motions_view.h"
#include "generated/screens/painter.h"
#include "generated/spec/motions.h"
#include "generated/spec/settings.h"
#include "generated/text/draw_text.h"
#include "generated/text/font.h"
#include "generated/ui/card.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/motion_phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kNoFilesColour = 0xa4f1;
inline constexpr int32_t kSpriteNoteLines = 2;
inline constexpr int32_t kMostLinesOfMotion = 3;
// Every name and every file's lack, with the note, three headings, the hint and two lines of pills.
inline constexpr int32_t kMaxMotionLines = kMaxLoaded + kMaxLoadedFiles + kSpriteNoteLines + 6;

inline constexpr EnumMap<MotionSection, EnumMap<Language, std::string_view>> kSectionPhrases = {{
    kMotionPhrases[MotionPhrase::kFiles],
    kMotionPhrases[MotionPhrase::kProcedural],
    kMotionPhrases[MotionPhrase::kLibrary]
}};

enum class MotionLineKind : uint8_t {kSpriteNote, kHeading, kNoFiles, kName, kPills, kLack};

template <>
struct Words<MotionLineKind> {
  static constexpr std::string_view kNames[] = {"spriteNote", "heading", "noFiles", "name", "pills", "lack"};
};

struct MotionLine {
  MotionLineKind kind;
  MotionSection section;
  int32_t row;

  static constexpr MotionLine makeSpriteNote() {
    return {MotionLineKind::kSpriteNote, {}, {}};
  }
  static constexpr MotionLine makeHeading(MotionSection section) {
    return {MotionLineKind::kHeading, section, {}};
  }
  static constexpr MotionLine makeNoFiles() {
    return {MotionLineKind::kNoFiles, {}, {}};
  }
  static constexpr MotionLine makeName(int32_t row) {
    return {MotionLineKind::kName, {}, row};
  }
  static constexpr MotionLine makePills(int32_t row) {
    return {MotionLineKind::kPills, {}, row};
  }
  static constexpr MotionLine makeLack(int32_t row) {
    return {MotionLineKind::kLack, {}, row};
  }
};

using MotionLines = List<MotionLine, kMaxMotionLines>;

inline List<MotionLine, kMaxMotionLines> layOutMotions(
    const Painter& painter, const MotionsView& motions, int32_t rowCount, bool hasSpriteNote) {
  List<MotionLine, kMaxMotionLines> lines = {};
  while (hasSpriteNote && lines.length() < kSpriteNoteLines) lines.push(MotionLine::makeSpriteNote());
  if (motions.rows[0].section != MotionSection::kFiles) {
    lines.push(MotionLine::makeHeading(MotionSection::kFiles));
    lines.push(MotionLine::makeNoFiles());
  }
  for (int32_t row = 0; row < rowCount; ++row) {
    const MotionRow& motionRow = motions.rows[row];
    const int32_t motion = motionRow.motion;
    const MotionSection section = motionRow.section;
    OptionalRef<const Lack> lack = motionRow.lack;
    if (row == 0 || section != motions.rows[row - 1].section) lines.push(MotionLine::makeHeading(section));
    lines.push(MotionLine::makeName(row));
    if (hasPillsUnderName(painter, motions, motion)) lines.push(MotionLine::makePills(row));
    if (lack.has_value()) lines.push(MotionLine::makeLack(row));
  }
  return lines;
}

inline bool isLineOfRow(const MotionLine& line, int32_t row) {
  return (line.kind == MotionLineKind::kName ||
      line.kind == MotionLineKind::kPills ||
      line.kind == MotionLineKind::kLack) &&
      line.row == row;
}

inline void drawSectionHeading(Painter& painter, MotionSection section, int32_t top) {
  const std::string_view text = painter.say(kSectionPhrases[section]);
  const int32_t end = kMotionListLeft + painter.widthOf(text) + 3;
  writeInMotionList(painter, text, kMotionListLeft, top, kAccentColour);
  painter.fill(end, top + 7, kMotionListRight - end, 1, kFaintColour);
}

inline void drawSpriteNote(Painter& painter, int32_t line, int32_t top) {
  const Pen pen = {
      /*left=*/kMotionListLeft,
      top,
      /*width=*/kMotionListRight - kMotionListLeft,
      /*colour=*/kQuietColour
  };
  const std::string_view note = painter.say(kMotionPhrases[MotionPhrase::kRootOnly]);
  drawLines(painter.canvas, painter.font, bytesOf(note), pen, line, 1);
}

inline void drawMotionLine(
    Painter& painter, const MotionsView& motions, const MotionLine& line, int32_t index, int32_t top) {
  switch (line.kind) {
    case MotionLineKind::kSpriteNote:
      drawSpriteNote(painter, index, top);
      break;
    case MotionLineKind::kHeading:
      drawSectionHeading(painter, line.section, top);
      break;
    case MotionLineKind::kNoFiles:
      writeInMotionList(
          painter, painter.say(kMotionPhrases[MotionPhrase::kNoFiles]), kMotionListLeft, top, kNoFilesColour);
      break;
    case MotionLineKind::kName:
      drawMotionName(painter, motions, motions.rows[line.row], top);
      break;
    case MotionLineKind::kPills:
      drawMotionPills(painter, motions, motions.rows[line.row].motion, top);
      break;
    case MotionLineKind::kLack: {
      const MotionRow& motionRow = motions.rows[line.row];
      OptionalRef<const Lack> lack = motionRow.lack;
      if (lack.has_value()) drawMotionLack(painter, *lack, motions.isLinked, top);
      break;
    }
  }
}

// The sections and rows of the open page, scrolled so that all of the selected row is in sight.
inline void drawMotionList(
    Painter& painter, const MotionPanel& panel, const MotionsView& motions, const Box& box, bool hasSpriteNote) {
  const List<MotionLine, kMaxMotionLines> lines = layOutMotions(
      painter, motions, panel.rowCount(motions), hasSpriteNote);
  const int32_t cursor = panel.cursor(motions);
  const int32_t shown = minOf(box.height / kLineHeight, lines.length());
  const int32_t furthest = lines.length() - shown;
  const int32_t cursorLine = js::findIndex(lines, [&](const MotionLine& line) { return isLineOfRow(line, cursor); });
  const int32_t first = clamp(cursorLine + kMostLinesOfMotion - shown, 0, furthest);
  const int32_t trackLeft = box.left + box.width - kScrollBarWidth - 1;

  for (int32_t index = first; index < first + shown; ++index) {
    const int32_t top = box.top + (index - first) * kLineHeight;
    if (isLineOfRow(lines[index], cursor)) {
      painter.fill(box.left, top, trackLeft - 1 - box.left, kLineHeight, kLitColour);
      painter.fill(box.left, top, 2, kLineHeight, kAccentColour);
    }
    drawMotionLine(painter, motions, lines[index], index, top);
  }
  const Box track = {/*left=*/trackLeft, box.top, /*width=*/kScrollBarWidth, box.height};
  drawScrollBar(painter.canvas, track, shown, first, furthest);
}

}  // namespace twinpet
