// Generated from shared/screens/notices/draw-strips.ts by `npm run gen`. Do not edit.
// The single lines that tell of something without taking the keys.
#pragma once

#include "generated/screens/layout.h"
#include "generated/screens/notices/approval.h"
#include "generated/screens/notices/draw_cards.h"
#include "generated/screens/notices/draw_sessions.h"
#include "generated/screens/notices/session_list.h"
#include "generated/screens/notices/toasts.h"
#include "generated/screens/painter.h"
#include "generated/screens/view.h"
#include "generated/spec/notices.h"
#include "generated/spec/screen.h"
#include "generated/text/draw_text.h"
#include "generated/text/font.h"
#include "generated/ui/card.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/notice_phrases.h"
#include "generated/ui/phrases/panel_phrases.h"
#include "generated/ui/phrases/phrases.h"
#include "generated/ui/session_row.h"
#include "runtime/runtime.h"

namespace twinpet {

// In the sky, where it hides least of the pet.
inline constexpr Box kStrip = {
    /*left=*/2,
    /*top=*/kBarHeight + 1,
    /*width=*/kScreenWidth - 4,
    /*height=*/kLineHeight + 5
};
inline constexpr int32_t kStripLeft = kStrip.left + kCardPadding;
inline constexpr int32_t kStripTop = kStrip.top + 2;

// Over the status bar, or whatever else is there.
inline void drawRequestBanner(Painter& painter, const Approval& approval, bool canOpen) {
  const std::string_view hint = painter.say(
      kNoticePhrases[canOpen ? NoticePhrase::kOpenRequest : NoticePhrase::kWaitingRequest]);
  const int32_t left = 3 + painter.widthOf(hint);
  painter.fill(0, 0, kScreenWidth, kBarHeight + 1, kUrgentColour);
  painter.write(hint, 3, 1, kScreenWidth, kInkColour);
  const int32_t right = drawMoreCount(
      painter, approval.request.others, kScreenWidth - 3, 1, kAccentColour, kUrgentColour);
  const Pen pen = {left, /*top=*/1, /*width=*/right - left, /*colour=*/kInkColour};
  drawName(painter.canvas, painter.font, cardOf(approval.text(), "").title, pen);
}

// Along the bottom, or over the bar if the bottom has a question's keys.
inline void drawToast(Painter& painter, const Toasts& toasts, bool isAtTop) {
  const List<ToastMessage, kMaxToasts>& waiting = toasts.waiting;
  if (waiting.length() == 0) return;
  const int32_t top = isAtTop ? 0 : kScreenHeight - kBarHeight - 2;
  painter.fill(0, top, kScreenWidth, kBarHeight + 2, kAccentColour);
  painter.write(waiting[0].text, 4, top + 1, kScreenWidth - 8, kPaperColour);
}

inline void drawArrival(Painter& painter, std::string_view label, int32_t percent) {
  const int32_t trackLeft = kStrip.left + kStrip.width - 106;
  drawPanel(painter.canvas, kStrip);
  painter.write(label, kStripLeft, kStripTop, trackLeft - 10, kInkColour);
  painter.fill(trackLeft, kStrip.top + 7, 100, 5, kFaintColour);
  painter.fill(trackLeft, kStrip.top + 7, percent, 5, kAccentColour);
}

// The most urgent session and why, for someone who has been away.
inline void drawAttention(Painter& painter, const SessionList& sessionList) {
  const List<RowMessage, kMaxListedSessions>& rows = sessionList.rows;
  const int32_t wanting = sessionList.wanting;
  const int32_t calm = js::findIndex(
      rows,
      [&](const RowMessage& rowMessage) {
        const SessionMark mark = rowMessage.mark;
        return !wantsAttention(mark);
      });
  const int32_t listed = calm < 0 ? rows.length() : calm;
  if (listed == 0) return;
  const RowMessage& rowMessage2 = rows[0];
  const Text<60>& detail = rowMessage2.detail;
  const SessionMark mark = rowMessage2.mark;
  const int32_t height = kStrip.height + (detail.length() > 0 ? kLineHeight : 0);
  const Box below = {
      /*left=*/kStripLeft,
      /*top=*/kStripTop + kLineHeight,
      /*width=*/kScreenWidth - 2 * kStripLeft,
      height
  };
  drawPanel(painter.canvas, Box{kStrip.left, kStrip.top, kStrip.width, height});
  drawSessionDetail(painter.canvas, painter.font, detail, mark, below);
  const int32_t more = maxOf(listed, wanting) - 1;
  const int32_t right = drawMoreCount(
      painter, more, kScreenWidth - kStripLeft, kStripTop, kAccentColour, kPaperColour);
  const Box line = {/*left=*/kStripLeft, /*top=*/kStripTop, /*width=*/right - kStripLeft, /*height=*/kLineHeight};
  drawListedRow(painter, rows[0], line, false);
}

// A character on its way, or why a stand-in performs, or else a session that wants attention.
inline void drawStrip(Painter& painter, const SessionList& sessions, const View& view, bool isPerforming) {
  OptionalRef<const Lack> lack = isPerforming ? refTo(view.motions.lack) : std::nullopt;
  if (view.arrivedPercent.has_value()) {
    drawArrival(painter, painter.say(kPhrases[Phrase::kReceiving]), *view.arrivedPercent);
  } else if ((lack.has_value() ? lack->percent : std::nullopt).has_value()) {
    drawArrival(painter, painter.say(kPanelPhrases[PanelPhrase::kFetching]), *lack->percent);
  } else if ((lack.has_value() ? lack->fault : std::nullopt) == DanceFault::kNoRoom) {
    drawPanel(painter.canvas, kStrip);
    painter.write(
        painter.say(kPanelPhrases[PanelPhrase::kNoRoom]),
        kStripLeft,
        kStripTop,
        kStrip.width - 2 * kCardPadding,
        kAccentColour);
  } else {
    drawAttention(painter, sessions);
  }
}

}  // namespace twinpet
