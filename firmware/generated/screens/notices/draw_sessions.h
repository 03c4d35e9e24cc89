// Generated from shared/screens/notices/draw-sessions.ts by `npm run gen`. Do not edit.
// The list of sessions.
#pragma once

#include "generated/protocol/notice_messages.h"
#include "generated/screens/notices/draw_cards.h"
#include "generated/screens/notices/session_list.h"
#include "generated/screens/painter.h"
#include "generated/spec/notices.h"
#include "generated/text/font.h"
#include "generated/ui/card.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/notice_phrases.h"
#include "generated/ui/session_row.h"
#include "runtime/runtime.h"

namespace twinpet {

// On a row that is folded, the title takes the place of the agent.
inline void drawListedRow(Painter& painter, const RowMessage& listed, const Box& box, bool isFolded) {
  const Text<48>& name = listed.name;
  const Text<5>& suffix = listed.suffix;
  const Text<12>& agent = listed.agent;
  const Text<60>& title = listed.title;
  const SessionMark mark = listed.mark;
  const int32_t ageS = listed.ageS;
  const std::string_view aside = isFolded && title.length() > 0 ? title.view() : agent.view();
  const SessionRow row = sessionRowOf(name, suffix, aside, mark, ageS, painter.language);
  drawSessionRow(painter.canvas, painter.font, row, box);
}

inline int32_t linesWhenUnfolded(const RowMessage& rowMessage) {
  const Text<60>& title = rowMessage.title;
  const Text<60>& detail = rowMessage.detail;
  return 1 + (title.length() > 0 ? 1 : 0) + (detail.length() > 0 ? 1 : 0);
}

inline void drawUnfoldedRow(Painter& painter, const RowMessage& row, const Box& box, int32_t line) {
  Canvas& canvas = painter.canvas;
  const Font& font = painter.font;
  drawListedRow(painter, row, bodyLineBox(box, line), false);
  drawSessionTitle(canvas, font, row.title, bodyLineBox(box, line + 1));
  drawSessionDetail(canvas, font, row.detail, row.mark, bodyLineBox(box, line + linesWhenUnfolded(row) - 1));
}

// Every row has its title and its detail under it if they all fit, and otherwise only the chosen one.
inline void drawSessionsCard(Painter& painter, const SessionList& list, const Box& box, bool isLinked) {
  const List<RowMessage, kMaxListedSessions>& rows = list.rows;
  const int32_t chosen = list.chosen;
  const int32_t total = list.total;
  const std::string_view title = painter.say(kNoticePhrases[NoticePhrase::kSessions]);
  if (rows.length() == 0) {
    const std::string_view why = painter.say(
        isLinked ? kNoticePhrases[NoticePhrase::kNoSessions] : kNoticePhrases[NoticePhrase::kNotLinked]);
    painter.drawCard(title, why, painter.say(kNoticePhrases[NoticePhrase::kBackKey]), box);
    return;
  }
  const bool hasPage = rows[chosen].session != kNoSession;
  painter.drawCard(
      title,
      "",
      painter.say(kNoticePhrases[hasPage ? NoticePhrase::kSessionKeysWithPage : NoticePhrase::kSessionKeys]),
      box);

  int32_t allLines = 0;
  for (const RowMessage& row : rows) allLines += linesWhenUnfolded(row);
  const int32_t shown = bodyLines(box) - linesWhenUnfolded(rows[chosen]) + 1;
  const int32_t first = maxOf(chosen - shown + 1, 0);
  const int32_t end = minOf(first + shown, rows.length());
  drawMoreCount(painter, total - end, box.left + box.width - kCardPadding, box.top + 2, kPaperColour, kAccentColour);
  int32_t line = 0;
  for (int32_t index = first; index < end; ++index) {
    const RowMessage& row = rows[index];
    const bool isUnfolded = index == chosen || allLines <= bodyLines(box);
    const int32_t lines = isUnfolded ? linesWhenUnfolded(row) : 1;
    const Box place = bodyLineBox(box, line);
    if (index == chosen) painter.fill(place.left - 3, place.top, place.width + 8, lines * kLineHeight, kLitColour);
    if (isUnfolded) {
      drawUnfoldedRow(painter, row, box, line);
    } else {
      drawListedRow(painter, row, place, true);
    }
    line += lines;
  }
}

}  // namespace twinpet
