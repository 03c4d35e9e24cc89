// Generated from shared/screens/notices/draw-cards.ts by `npm run gen`. Do not edit.
// The cards that take the keys: a pairing, a request, and the list of sessions.
#pragma once

#include "generated/protocol/notice_messages.h"
#include "generated/screens/layout.h"
#include "generated/screens/notices/approval.h"
#include "generated/screens/notices/session_list.h"
#include "generated/screens/painter.h"
#include "generated/text/font.h"
#include "generated/ui/card.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/notice_phrases.h"
#include "generated/ui/phrases/phrases.h"
#include "generated/ui/session_row.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kCardRight = kBelowBar.left + kBelowBar.width - kCardPadding;

// Such as `+2`, ending at `right`. Returns where it begins.
inline int32_t drawMoreCount(Painter& painter, int32_t count, int32_t right, int32_t top, int32_t ink, int32_t paper) {
  if (count <= 0) return right;
  const Text<13> text = textOf<13>(" +", count);
  const int32_t width = painter.widthOf(text);
  painter.fill(right - width, top, width, kLineHeight, paper);
  painter.write(text, right - width, top, width, ink);
  return right - width;
}

inline void drawListedRow(Painter& painter, const RowMessage& rowMessage, const Box& box) {
  const Text<48>& name = rowMessage.name;
  const Text<5>& suffix = rowMessage.suffix;
  const Text<12>& agent = rowMessage.agent;
  const SessionMark mark = rowMessage.mark;
  const int32_t ageS = rowMessage.ageS;
  const SessionRow row = sessionRowOf(name, suffix, agent, mark, ageS, painter.language);
  drawSessionRow(painter.canvas, painter.font, row, box);
}

inline void drawPairingCard(Painter& painter, int32_t code) {
  const Text<106> body = textOf<106>(painter.say(kPhrases[Phrase::kPairAsk]), code);
  painter.drawCard(painter.say(kPhrases[Phrase::kPairTitle]), body, painter.say(kPhrases[Phrase::kPairFooter]));
}

inline NoticePhrase footerOfApproval(const Approval& approval) {
  const CardMessage& request = approval.request;
  const ReadProgress& progress = approval.progress;
  if (!request.isWhole) return NoticePhrase::kTooLong;
  if (!progress.hasSeenEnd && progress.scroll < progress.furthest) return NoticePhrase::kReadOn;
  return request.offersRule ? NoticePhrase::kAnswerKeysWithRule : NoticePhrase::kAnswerKeys;
}

inline void drawApprovalCard(Painter& painter, const Approval& approval) {
  const Card card = cardOf(approval.text(), painter.say(kNoticePhrases[footerOfApproval(approval)]));
  const int32_t footerTop = kBelowBar.top + kBelowBar.height - kBandHeight + 1;
  drawCard(painter.canvas, painter.font, card, kBelowBar, approval.progress.scroll);
  drawMoreCount(painter, approval.request.others, kCardRight, footerTop, kAccentColour, kPaperColour);
}

inline void drawSessionsCard(Painter& painter, const SessionList& sessionList, bool isLinked) {
  const List<RowMessage, kMaxListedSessions>& rows = sessionList.rows;
  const int32_t chosen = sessionList.chosen;
  const int32_t total = sessionList.total;
  const std::string_view title = painter.say(kNoticePhrases[NoticePhrase::kSessions]);
  const std::string_view why = painter.say(
      isLinked ? kNoticePhrases[NoticePhrase::kNoSessions] : kNoticePhrases[NoticePhrase::kNotLinked]);
  if (rows.length() == 0) {
    painter.drawCard(title, why, painter.say(kNoticePhrases[NoticePhrase::kBackKey]));
  } else {
    painter.drawCard(title, "", painter.say(kNoticePhrases[NoticePhrase::kSessionKeys]));
  }

  const int32_t first = maxOf(chosen - bodyLines(kBelowBar) + 1, 0);
  const int32_t end = minOf(first + bodyLines(kBelowBar), rows.length());
  drawMoreCount(painter, total - end, kCardRight, kBelowBar.top + 2, kPaperColour, kAccentColour);
  for (int32_t index = first; index < end; ++index) {
    const Box line = bodyLineBox(kBelowBar, index - first);
    if (index == chosen) painter.fill(line.left - 3, line.top, line.width + 6, line.height, kLitColour);
    drawListedRow(painter, rows[index], line);
  }
}

}  // namespace twinpet
