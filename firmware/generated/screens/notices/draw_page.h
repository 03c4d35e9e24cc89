// Generated from shared/screens/notices/draw-page.ts by `npm run gen`. Do not edit.
// A session's page.
#pragma once

#include "generated/protocol/page_messages.h"
#include "generated/screens/notices/key_row.h"
#include "generated/screens/notices/session_page.h"
#include "generated/screens/painter.h"
#include "generated/spec/notices.h"
#include "generated/text/draw_text.h"
#include "generated/text/font.h"
#include "generated/ui/card.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/notice_phrases.h"
#include "generated/ui/session_row.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kGaugeWidth = 32;
inline constexpr int32_t kPercentWidth = 30;
inline constexpr int32_t kHighPercent = 70;
inline constexpr int32_t kNearlyFullPercent = 90;

inline int32_t colourOfPageLine(PageLineStyle style, SessionMark mark) {
  switch (style) {
    case PageLineStyle::kPlain:
      return kInkColour;
    case PageLineStyle::kDetail:
      return detailColour(mark);
    case PageLineStyle::kQueued:
      return kMarkColours[SessionMark::kRunning];
    case PageLineStyle::kTaken:
      return kMarkColours[SessionMark::kDone];
    case PageLineStyle::kFailed:
      return kMarkColours[SessionMark::kFailed];
    default:
      return kQuietColour;
  }
  unreachable();
}

// Returns how much of the line it has taken.
inline int32_t drawGauge(Painter& painter, int32_t percent, const Box& box) {
  const int32_t left = box.left;
  const int32_t top = box.top;
  const int32_t warning = percent >= kNearlyFullPercent
      ? kMarkColours[SessionMark::kFailed]
      : kMarkColours[SessionMark::kWaiting];
  const Text<12> text = textOf<12>(percent, "%");
  const int32_t width = painter.widthOf(text);
  painter.fillRounded(left, top + 4, kGaugeWidth, 7, kFaintColour);
  painter.fill(
      left + 1, top + 5, ((kGaugeWidth - 2) * percent + 99) / 100, 5, percent >= kHighPercent ? warning : kGoColour);
  painter.write(text, left + kGaugeWidth + kPercentWidth - width, top, width, kInkColour);
  return kGaugeWidth + kPercentWidth + 5;
}

inline void drawPageLine(
    Painter& painter, const SessionLineMessage& sessionLineMessage, SessionMark mark, const Box& box) {
  const Text<96>& text = sessionLineMessage.text;
  const PageLineStyle style = sessionLineMessage.style;
  const std::optional<int32_t> percent = sessionLineMessage.percent;
  const int32_t indent = !percent.has_value() ? 0 : drawGauge(painter, *percent, box);
  painter.write(text, box.left + indent, box.top, box.width - indent, colourOfPageLine(style, mark));
  if (style != PageLineStyle::kHeading) return;
  const int32_t taken = painter.widthOf(text) + 4;
  painter.fill(box.left + taken, box.top + kLineHeight / 2, box.width - taken - 2, 1, kFaintColour);
}

inline void drawPageHeading(Painter& painter, const SessionPage& sessionPage, const Box& box) {
  const Text<kHeadingBytes>& heading = sessionPage.heading;
  const SessionMessage& facts = sessionPage.facts;
  const Box box2 = bodyLineBox(box, 0);
  const int32_t left = box2.left;
  const int32_t width = box2.width;
  const std::string_view word_ = facts.total > 0 && !facts.isGone ? painter.say(kMarkPhrases[facts.mark]) : "";
  const int32_t wordWidth = painter.widthOf(word_);
  const int32_t top = box.top + 2;
  drawName(
      painter.canvas,
      painter.font,
      bytesOf(heading),
      Pen{left, top, /*width=*/width - wordWidth - 6, /*colour=*/kPaperColour});
  painter.write(word_, left + width - wordWidth, top, wordWidth, kPaperColour);
}

inline void drawSessionPage(Painter& painter, const SessionPage& page, const Box& box, bool isLinked) {
  const SessionMessage& facts = page.facts;
  const Box first = bodyLineBox(box, 0);
  KeyRow keys = {};
  keys.add(painter, KeyPhrase::kPrompt, facts.offersPrompt);
  keys.add(painter, KeyPhrase::kStop, facts.offersStop);
  keys.add(painter, KeyPhrase::kJump, facts.total > 0 && !facts.isGone);
  keys.addIfRoom(painter, KeyPhrase::kBack, first.width);
  painter.drawCard("", isLinked ? "" : painter.say(kNoticePhrases[NoticePhrase::kNotLinked]), keys.text, box);
  drawPageHeading(painter, page, box);

  const int32_t top = page.topIn(box);
  const int32_t rows = bodyLines(box);
  for (int32_t row = 0; row < rows; ++row) {
    OptionalRef<const SessionLineMessage> line = page.lineAt(top + row);
    if (line.has_value()) drawPageLine(painter, *line, facts.mark, bodyLineBox(box, row));
  }
  const int32_t left = first.left + first.width + 2;
  const Box track = {left, first.top, /*width=*/kScrollBarWidth, /*height=*/rows * kLineHeight - 2};
  drawScrollBar(painter.canvas, track, rows, top, page.furthestIn(box));
}

}  // namespace twinpet
