// Generated from shared/screens/notices/draw-cards.ts by `npm run gen`. Do not edit.
// The cards that ask a question: a pairing, and an agent's request.
#pragma once

#include "generated/protocol/notice_messages.h"
#include "generated/screens/layout.h"
#include "generated/screens/notices/approval.h"
#include "generated/screens/notices/key_row.h"
#include "generated/screens/painter.h"
#include "generated/spec/notices.h"
#include "generated/spec/screen.h"
#include "generated/text/font.h"
#include "generated/ui/card.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/key_phrases.h"
#include "generated/ui/phrases/phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kCardLeft = kBelowBar.left + kCardPadding;
inline constexpr int32_t kCardRight = kBelowBar.left + kBelowBar.width - kCardPadding;
// What a count of two digits leaves of the footer.
inline constexpr int32_t kFooterRoom = kCardRight - kCardLeft - 26;

inline constexpr EnumMap<RequestKind, KeyPhrase> kTypingKeys = {{
    KeyPhrase::kReason,
    KeyPhrase::kOwnAnswer,
    KeyPhrase::kFeedback
}};

// Such as `+2`, ending at `right`. Returns where it begins.
inline int32_t drawMoreCount(Painter& painter, int32_t count, int32_t right, int32_t top, int32_t ink, int32_t paper) {
  if (count <= 0) return right;
  const Text<13> text = textOf<13>(" +", count);
  const int32_t width = painter.widthOf(text);
  painter.fill(right - width, top, width, kLineHeight, paper);
  painter.write(text, right - width, top, width, ink);
  return right - width;
}

inline void drawPairingCard(Painter& painter, int32_t code) {
  const Text<106> body = textOf<106>(painter.say(kPhrases[Phrase::kPairAsk]), code);
  painter.drawCard(painter.say(kPhrases[Phrase::kPairTitle]), body, painter.say(kPhrases[Phrase::kPairFooter]));
}

inline void addChoiceKeys(KeyRow& keys, const Painter& painter, const Approval& approval) {
  const CardMessage& request = approval.request;
  const int32_t chosen = approval.chosen;
  const int32_t optionCount = request.optionCount;
  const bool isMultiple = request.isMultiple;
  if (optionCount == 0) return;
  if (optionCount > 1) keys.text.append("1-");
  keys.text.append(optionCount, painter.say(kKeyPhrases[isMultiple ? KeyPhrase::kTick : KeyPhrase::kChoose]));
  keys.add(painter, KeyPhrase::kSend, isMultiple && chosen != 0);
}

inline void addAnswerKeys(KeyRow& keys, const Painter& painter, const Approval& approval) {
  const CardMessage& cardMessage = approval.request;
  const RequestKind kind = cardMessage.kind;
  const bool isWhole = cardMessage.isWhole;
  const bool offersRule = cardMessage.offersRule;
  const ReadProgress& readProgress = approval.progress;
  const bool hasSeenEnd = readProgress.hasSeenEnd;
  const int32_t scroll = readProgress.scroll;
  const int32_t furthest = readProgress.furthest;
  if (!isWhole) {
    keys.add(painter, kind == RequestKind::kQuestion ? KeyPhrase::kTooLongToChoose : KeyPhrase::kTooLong);
  } else if (!hasSeenEnd && scroll < furthest) {
    keys.add(painter, KeyPhrase::kReadOn);
  } else if (kind == RequestKind::kQuestion) {
    addChoiceKeys(keys, painter, approval);
  } else {
    keys.add(painter, kind == RequestKind::kPlan ? KeyPhrase::kApprove : KeyPhrase::kAllow);
    keys.add(painter, kind == RequestKind::kPlan ? KeyPhrase::kApproveWithEdits : KeyPhrase::kAlways, offersRule);
  }
  keys.add(painter, KeyPhrase::kDeny, kind != RequestKind::kQuestion);
  keys.addIfRoom(painter, KeyPhrase::kLater, kFooterRoom);
}

// The footer has no room for these, so they take the place of the status bar.
inline void drawOtherKeys(Painter& painter, const CardMessage& request) {
  KeyRow keys = {};
  keys.add(painter, kTypingKeys[request.kind], request.offersTyping);
  keys.add(painter, KeyPhrase::kStop, request.offersStop);
  keys.add(painter, KeyPhrase::kJump, request.session != kNoSession);
  keys.add(painter, KeyPhrase::kNext, request.offersNext);
  if (keys.text.length() == 0) return;
  painter.fill(0, 0, kScreenWidth, kBarHeight + 1, kInkColour);
  painter.write(keys.text, kCardLeft, 1, kScreenWidth - kCardLeft, kPaperColour);
}

inline void drawApprovalCard(Painter& painter, const Approval& approval) {
  KeyRow keys = {};
  addAnswerKeys(keys, painter, approval);
  Card card = cardOf(approval.text(), keys.text);
  card.chosen = approval.chosen;
  const int32_t footerTop = kBelowBar.top + kBelowBar.height - kBandHeight + 1;
  drawCard(painter.canvas, painter.font, card, kBelowBar, approval.progress.scroll);
  drawMoreCount(painter, approval.request.others, kCardRight, footerTop, kAccentColour, kPaperColour);
  drawOtherKeys(painter, approval.request);
}

}  // namespace twinpet
