// Generated from shared/screens/notices/approval.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/protocol/checksum.h"
#include "generated/protocol/notice_messages.h"
#include "generated/screens/actions.h"
#include "generated/screens/keyboard.h"
#include "generated/screens/layout.h"
#include "generated/screens/notices/card_text.h"
#include "generated/spec/notices.h"
#include "generated/text/font.h"
#include "generated/ui/card.h"
#include "generated/ui/read_progress.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr CardMessage kNoRequest = {
    /*id=*/kNoCard,
    /*bytes=*/0,
    /*isWhole=*/false,
    /*offersRule=*/false,
    /*others=*/0,
    /*isPutOff=*/false
};

// An agent's request for a yes. It is a card, or a banner while the owner types or has put it off.
class Approval {
 public:
  bool isPending() const;
  bool isOpen() const;
  Span<const uint8_t> text() const;
  void hearCard(const CardMessage& card);
  template <int32_t N>
  bool hearText(const Text<N>& hex, const Font& font, bool isTyping);
  bool pollBanner(const Keyboard& keyboard, List<Action, 4>& actions);
  void pollKeys(const Keyboard& keyboard, bool isGuarded, List<Action, 4>& actions);
  void hearOutcome(const Action& action, Outcome outcome);

  CardMessage request = kNoRequest;
  ReadProgress progress = newReadProgress(0);

 private:
  bool offers(Answer answer) const;
  void answer(Answer answer, List<Action, 4>& actions) const;
  void putOff(bool isPutOff, List<Action, 4>& actions);

  Array<uint8_t, kMaxCardBytes> bytes_{};
  Arrival arrival_{};
  bool isPutOff_ = false;
};

inline bool Approval::isPending() const { return arrival_.isComplete(); }

inline bool Approval::isOpen() const { return isPending() && !isPutOff_; }

inline Span<const uint8_t> Approval::text() const { return js::subarray(bytes_, 0, arrival_.length); }

inline void Approval::hearCard(const CardMessage& card) {
  // Only the length of the queue can change under a request. Its text and its terms cannot.
  if (card.id != kNoCard && card.id == request.id) {
    request.others = card.others;
    return;
  }
  request = card;
  arrival_.expect(card.bytes);
}

// True if the request is now all there.
template <int32_t N>
inline bool Approval::hearText(const Text<N>& hex, const Font& font, bool isTyping) {
  if (!arrival_.add(hex, bytes_)) return false;
  progress = newReadProgress(furthestScroll(font, cardOf(text(), ""), kBelowBar), request.isWhole);
  isPutOff_ = request.isPutOff || isTyping;
  return true;
}

inline void Approval::putOff(bool isPutOff, List<Action, 4>& actions) {
  isPutOff_ = isPutOff;
  actions.push(Action::makeLater(isPutOff));
}

// While it is a banner. True if it has taken this tick's key, to open.
inline bool Approval::pollBanner(const Keyboard& keyboard, List<Action, 4>& actions) {
  const bool opens = isPending() && isPutOff_ && keyboard.isDown(Key::kFn) && keyboard.confirms(Key::kEnter);
  if (opens) putOff(false, actions);
  return opens;
}

inline void Approval::answer(Answer answer, List<Action, 4>& actions) const {
  const int32_t checksum = addToChecksum(kEmptyChecksum, text());
  actions.push(Action::makeAnswer({request.id, answer, checksum}));
}

inline bool Approval::offers(Answer answer) const { return mayAnswer(answer, progress, request.offersRule); }

inline void Approval::pollKeys(const Keyboard& keyboard, bool isGuarded, List<Action, 4>& actions) {
  if (!keyboard.isGenuine()) return;
  scrollBy(progress, linesAskedFor(keyboard));
  if (isGuarded) return;
  if (keyboard.confirms(Key::kN)) {
    answer(Answer::kDeny, actions);
  } else if (keyboard.confirms(Key::kY) && offers(Answer::kAllow)) {
    answer(Answer::kAllow, actions);
  } else if (keyboard.confirms(Key::kA) && offers(Answer::kAlways)) {
    answer(Answer::kAlways, actions);
  } else if (keyboard.wentDown(Key::kEsc)) {
    putOff(true, actions);
  }
}

inline void Approval::hearOutcome(const Action& action, Outcome outcome) {
  if (action.kind == ActionKind::kAnswer && outcome == Outcome::kDone) arrival_.expect(0);
}

}  // namespace twinpet
