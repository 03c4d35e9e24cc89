// Generated from shared/screens/motions/draw-motion-row.ts by `npm run gen`. Do not edit.
// The three lines that a motion's row can have: its name, its pills, and what it lacks.
#pragma once

#include "generated/motion/scene.h"
#include "generated/screens/motions/motions_view.h"
#include "generated/screens/motions/theatre.h"
#include "generated/screens/painter.h"
#include "generated/spec/motions.h"
#include "generated/text/font.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/motion_phrases.h"
#include "generated/ui/phrases/panel_phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kMotionListLeft = 4;
inline constexpr int32_t kMotionListRight = kTheatreLeft - 6;
inline constexpr int32_t kMotionNameLeft = 18;
inline constexpr int32_t kMotionPillPadding = 2;
inline constexpr int32_t kMotionPillGap = 2;
inline constexpr int32_t kLackTrackWidth = 70;

struct MotionPill {
  std::string_view text;
  int32_t colour;
};

using MotionPills = List<MotionPill, 3>;

inline void writeInMotionList(Painter& painter, std::string_view text, int32_t left, int32_t top, int32_t colour) {
  painter.write(text, left, top, kMotionListRight - left, colour);
}

inline std::string_view shownMotionName(const Painter& painter, const MotionsView& motions, int32_t motion) {
  if (isProcedural(motion)) return painter.say(kProceduralPhrases[kProcedurals[motion]]);
  OptionalRef<const ListedMotion> listed = js::find(
      motions.listed, [&](const ListedMotion& each) { return each.motion == motion; });
  return listed.has_value() && listed->name.length() > 0 ? listed->name.view() : "…";
}

inline List<MotionPill, 3> motionPillsOf(const Painter& painter, const MotionsView& motions, int32_t motion) {
  List<MotionPill, 3> pills = {};
  const bool isInUse = motion == motions.inUse;
  if (isInUse) pills.push(MotionPill{painter.say(kMotionPhrases[MotionPhrase::kInUse]), kGoColour});
  if (motion == motions.defaultMotion)
    pills.push(MotionPill{painter.say(kMotionPhrases[MotionPhrase::kDefault]), kInkColour});
  if (isInUse && motions.choice.isPinned)
    pills.push(MotionPill{painter.say(kMotionPhrases[MotionPhrase::kPinned]), kAccentColour});
  return pills;
}

// Where they begin, if they are to end at the right of the list.
inline int32_t leftOfMotionPills(const Painter& painter, const List<MotionPill, 3>& pills) {
  int32_t left = kMotionListRight + 1;
  for (const MotionPill& pill : pills) left -= painter.widthOf(pill.text) + 2 * kMotionPillPadding + kMotionPillGap;
  return left;
}

// The pills stand beside the name if that leaves it whole, and otherwise under it.
inline bool hasPillsUnderName(const Painter& painter, const MotionsView& motions, int32_t motion) {
  const List<MotionPill, 3> pills = motionPillsOf(painter, motions, motion);
  if (pills.length() == 0) return false;
  const int32_t nameEnd = kMotionNameLeft + painter.widthOf(shownMotionName(painter, motions, motion));
  return nameEnd + kMotionPillGap > leftOfMotionPills(painter, pills);
}

inline void drawMotionPills(Painter& painter, const MotionsView& motions, int32_t motion, int32_t top) {
  const List<MotionPill, 3> pills = motionPillsOf(painter, motions, motion);
  int32_t left = leftOfMotionPills(painter, pills);
  if (hasPillsUnderName(painter, motions, motion)) left = minOf(left, kMotionNameLeft);
  for (const MotionPill& motionPill : pills) {
    const std::string_view text = motionPill.text;
    const int32_t colour = motionPill.colour;
    const int32_t width = painter.widthOf(text) + 2 * kMotionPillPadding;
    painter.fillRounded(left, top, width + 1, kLineHeight, colour);
    painter.write(text, left + kMotionPillPadding + 1, top, width, kPaperColour);
    left += width + kMotionPillGap;
  }
}

inline void drawMotionName(Painter& painter, const MotionsView& motions, const MotionRow& row, int32_t top) {
  const bool isInLibrary = row.section == MotionSection::kLibrary;
  if (isInLibrary) {
    writeInMotionList(painter, "+", kMotionListLeft + 3, top, kQuietColour);
  } else if (row.motion == motions.inUse) {
    writeInMotionList(painter, "◉", kMotionListLeft, top, kGoColour);
  } else {
    writeInMotionList(painter, "○", kMotionListLeft, top, kQuietColour);
  }
  const std::string_view name = shownMotionName(painter, motions, row.motion);
  writeInMotionList(painter, name, kMotionNameLeft, top, isInLibrary ? kQuietColour : kInkColour);
  if (!hasPillsUnderName(painter, motions, row.motion)) drawMotionPills(painter, motions, row.motion, top);
}

inline void drawMotionLack(Painter& painter, const Lack& lack, bool isLinked, int32_t top) {
  if (lack.fault.has_value()) {
    writeInMotionList(painter, painter.say(kDanceFaultPhrases[*lack.fault]), kMotionNameLeft, top, kAccentColour);
  } else if (!lack.percent.has_value()) {
    const std::string_view reason = painter.say(
        kPanelPhrases[isLinked ? PanelPhrase::kAwaited : PanelPhrase::kNeedsDesktop]);
    writeInMotionList(painter, reason, kMotionNameLeft, top, kQuietColour);
  } else {
    const int32_t trackLeft = kMotionListRight - kLackTrackWidth;
    writeInMotionList(
        painter, painter.say(kPanelPhrases[PanelPhrase::kReceiving]), kMotionNameLeft, top, kQuietColour);
    painter.fill(trackLeft, top + 5, kLackTrackWidth, 5, kFaintColour);
    painter.fill(trackLeft, top + 5, kLackTrackWidth * *lack.percent / 100, 5, kAccentColour);
  }
}

}  // namespace twinpet
