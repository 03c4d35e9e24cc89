// Generated from shared/screens/notices/pairing-prompt.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/protocol/link.h"
#include "generated/protocol/messages.h"
#include "generated/screens/actions.h"
#include "generated/screens/keyboard.h"
#include "generated/spec/chat.h"
#include "runtime/runtime.h"

namespace twinpet {

// A computer on USB asks to be paired, and the owner answers with a key.
class PairingPrompt {
 public:
  bool isOpen() const;
  bool hear(const PairMessage& request);
  void advance(int32_t elapsedMs, List<Action, 5>& actions);
  void pollKeys(const Keyboard& keyboard, bool isGuarded, List<Action, 5>& actions);
  void hearOutcome(Outcome outcome);

  int32_t code = 0;

 private:
  void settle(PairingAnswer answer);

  Text<kKeyDigits> key_{};
  PairingAnswer answer_ = PairingAnswer::kWaiting;
  // The card has been up for long enough to take a key.
  bool isReady_ = false;
  bool owesAnswer_ = false;
  // It remembers a request for as long as the computer repeats it.
  int32_t rememberForMs_ = 0;
};

inline bool PairingPrompt::isOpen() const { return rememberForMs_ > 0 && answer_ == PairingAnswer::kWaiting; }

// True if the request is a new one, and is now on the screen.
inline bool PairingPrompt::hear(const PairMessage& request) {
  const bool isNew = rememberForMs_ == 0 || request.code != code || !(request.key.view() == key_.view());
  // The request on the screen cannot be swapped for another under the owner's finger.
  if (isNew && isOpen()) return false;
  if (isNew) {
    code = request.code;
    key_.set(request.key);
    answer_ = PairingAnswer::kWaiting;
    isReady_ = false;
  }
  rememberForMs_ = kPairingPatienceMs;
  // The computer tells the owner to press a key as soon as it hears an answer, so that waits until one would count.
  owesAnswer_ = isReady_;
  return isNew;
}

inline void PairingPrompt::advance(int32_t elapsedMs, List<Action, 5>& actions) {
  if (owesAnswer_) actions.push(Action::makeAnswerPairing(code, answer_));
  owesAnswer_ = false;
  if (rememberForMs_ > 0 && rememberForMs_ <= elapsedMs) key_.set("");
  rememberForMs_ = maxOf(rememberForMs_ - elapsedMs, 0);
}

inline void PairingPrompt::settle(PairingAnswer answer) {
  answer_ = answer;
  owesAnswer_ = true;
}

inline void PairingPrompt::pollKeys(const Keyboard& keyboard, bool isGuarded, List<Action, 5>& actions) {
  isReady_ = !isGuarded;
  if (isGuarded) return;
  if (keyboard.confirms(Key::kY)) {
    actions.push(Action::makePair({key_}));
  } else if (keyboard.wentDown(Key::kN) || keyboard.wentDown(Key::kEsc)) {
    settle(PairingAnswer::kNo);
  }
}

inline void PairingPrompt::hearOutcome(Outcome outcome) {
  settle(outcome == Outcome::kDone ? PairingAnswer::kYes : PairingAnswer::kUnstored);
}

}  // namespace twinpet
