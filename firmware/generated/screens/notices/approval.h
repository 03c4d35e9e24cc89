// Generated from shared/screens/notices/approval.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/protocol/checksum.h"
#include "generated/protocol/notice_messages.h"
#include "generated/screens/actions.h"
#include "generated/screens/keyboard.h"
#include "generated/screens/layout.h"
#include "generated/screens/notices/card_text.h"
#include "generated/screens/notices/typed_line.h"
#include "generated/spec/keyboard.h"
#include "generated/spec/notices.h"
#include "generated/text/font.h"
#include "generated/ui/card.h"
#include "generated/ui/phrases/line_phrases.h"
#include "generated/ui/read_progress.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr EnumMap<RequestKind, LinePurpose> kPurposeFor = {{
    LinePurpose::kReason,
    LinePurpose::kOwnAnswer,
    LinePurpose::kFeedback
}};

// An agent's request for an answer. It is a card, or a banner while the owner types or has put it off.
class Approval {
 public:
  bool isPending() const;
  bool isOpen() const;
  Span<const uint8_t> text() const;
  bool holds(int32_t id) const;
  void hearCard(const CardMessage& card);
  template <int32_t N>
  bool hearText(const Text<N>& hex, const Font& font, bool isTyping);
  bool pollBanner(const Keyboard& keyboard, List<Action, 5>& actions);
  void pollKeys(const Keyboard& keyboard, bool isGuarded, TypedLine& line, List<Action, 5>& actions);
  void hearOutcome(const Action& action, Outcome outcome);

  CardMessage request = kNoRequest;
  ReadProgress progress = newReadProgress(0);
  // A bit for each option that is ticked. They outlast a lost connection.
  int32_t chosen = 0;

 private:
  bool offers(Answer answer) const;
  int32_t checksum() const;
  void pollOptions(const Keyboard& keyboard, List<Action, 5>& actions);
  void beginTyping(TypedLine& line) const;
  void answer(Answer answer, List<Action, 5>& actions, bool stops = false) const;
  void putOff(bool isPutOff, List<Action, 5>& actions);

  int32_t chosenFor_ = kNoCard;
  Array<uint8_t, kMaxCardBytes> bytes_{};
  Arrival arrival_{};
  bool isPutOff_ = false;
};

inline bool Approval::isPending() const { return arrival_.isComplete(); }

inline bool Approval::isOpen() const { return isPending() && !isPutOff_; }

inline Span<const uint8_t> Approval::text() const { return js::subarray(bytes_, 0, arrival_.length); }

inline bool Approval::holds(int32_t id) const { return isPending() && request.id == id; }

inline void Approval::hearCard(const CardMessage& card) {
  // Only the length of the queue can change under a request. Its text and its terms cannot.
  if (card.id != kNoCard && card.id == request.id) {
    request.others = card.others;
    request.offersNext = card.offersNext;
    return;
  }
  request = card;
  arrival_.expect(card.bytes);
  if (card.id == kNoCard || card.id == chosenFor_) return;
  chosen = 0;
  chosenFor_ = card.id;
}

// True if the request is now all there.
template <int32_t N>
inline bool Approval::hearText(const Text<N>& hex, const Font& font, bool isTyping) {
  if (!arrival_.add(hex, bytes_)) return false;
  progress = newReadProgress(furthestScroll(font, cardOf(text(), ""), kBelowBar), request.isWhole);
  isPutOff_ = request.isPutOff || isTyping;
  return true;
}

inline void Approval::putOff(bool isPutOff, List<Action, 5>& actions) {
  isPutOff_ = isPutOff;
  actions.push(Action::makeLater(isPutOff));
}

// While it is a banner. True if it has taken this tick's key, to open.
inline bool Approval::pollBanner(const Keyboard& keyboard, List<Action, 5>& actions) {
  const bool opens = isPending() && isPutOff_ && keyboard.isDown(Key::kFn) && keyboard.confirms(Key::kEnter);
  if (opens) putOff(false, actions);
  return opens;
}

inline int32_t Approval::checksum() const { return addToChecksum(kEmptyChecksum, text()); }

inline void Approval::beginTyping(TypedLine& line) const {
  const CardMessage& cardMessage = request;
  const int32_t id = cardMessage.id;
  const RequestKind kind = cardMessage.kind;
  const bool isMultiple = cardMessage.isMultiple;
  const int32_t chosen = isMultiple ? this->chosen : 0;
  const Addressee to = {/*request=*/id, /*checksum=*/checksum(), chosen, /*session=*/kNoSession};
  line.open(kPurposeFor[kind], to, text());
}

inline void Approval::answer(Answer answer, List<Action, 5>& actions, bool stops) const {
  const AnswerMessage message = {request.id, answer, /*checksum=*/checksum(), stops, chosen};
  actions.push(Action::makeAnswer(message));
}

inline bool Approval::offers(Answer answer) const { return mayAnswer(answer, progress, request.offersRule); }

// Like a yes, a choice counts only once every option has been on the screen.
inline void Approval::pollOptions(const Keyboard& keyboard, List<Action, 5>& actions) {
  if (!offers(Answer::kAllow)) return;
  const CardMessage& cardMessage = request;
  const int32_t optionCount = cardMessage.optionCount;
  const bool isMultiple = cardMessage.isMultiple;
  int32_t pressed = 0;
  for (int32_t index = 0; index < optionCount; ++index) {
    if (keyboard.confirms(kKeys[js::indexOf(kKeys, Key::k1) + index])) pressed = 1 << index;
  }
  chosen = isMultiple ? chosen ^ pressed : pressed;
  if (chosen != 0 && (!isMultiple || keyboard.confirms(Key::kEnter))) answer(Answer::kAllow, actions);
}

inline void Approval::pollKeys(const Keyboard& keyboard, bool isGuarded, TypedLine& line, List<Action, 5>& actions) {
  if (!keyboard.isGenuine()) return;
  scrollBy(progress, linesAskedFor(keyboard, kBelowBar));
  const CardMessage& cardMessage = request;
  const int32_t id = cardMessage.id;
  const RequestKind kind = cardMessage.kind;
  const int32_t session = cardMessage.session;
  const bool offersTyping = cardMessage.offersTyping;
  const bool offersStop = cardMessage.offersStop;
  const bool offersNext = cardMessage.offersNext;
  if (keyboard.wentDown(Key::kTab) && offersNext) actions.push(Action::makeNext(id));
  if (isGuarded) return;
  if (keyboard.confirms(Key::kR) && offersTyping) {
    beginTyping(line);
  } else if (keyboard.confirms(Key::kX) && offersStop) {
    answer(Answer::kDeny, actions, true);
  } else if (keyboard.wentDown(Key::kJ) && session != kNoSession) {
    actions.push(Action::makeJump(session));
  } else if (keyboard.wentDown(Key::kEsc)) {
    putOff(true, actions);
  } else if (kind == RequestKind::kQuestion) {
    pollOptions(keyboard, actions);
  } else if (keyboard.confirms(Key::kN)) {
    answer(Answer::kDeny, actions);
  } else if (keyboard.confirms(Key::kY) && offers(Answer::kAllow)) {
    answer(Answer::kAllow, actions);
  } else if (keyboard.confirms(Key::kA) && offers(Answer::kAlways)) {
    answer(Answer::kAlways, actions);
  }
}

inline void Approval::hearOutcome(const Action& action, Outcome outcome) {
  if (action.kind == ActionKind::kAnswer && outcome == Outcome::kDone) arrival_.expect(0);
}

}  // namespace twinpet
