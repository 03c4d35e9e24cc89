#include "app/notices/approval.h"

#include "app/device.h"
#include "app/notices/card_keys.h"
#include "generated/font_glyphs.h"
#include "generated/pet/touch.h"
#include "generated/protocol/checksum.h"

namespace twinpet::app {

void Approval::begin(const CardMessage& card) {
  // Only the length of the queue can change under a request. Its text and its terms cannot.
  if (card.id != kNoCard && card.id == request_.id) {
    request_.others = card.others;
    return;
  }
  request_ = card;
  text_.expect(card.bytes);
}

void Approval::addText(Device& device, std::string_view hex) {
  if (!text_.add(hex)) return;
  progress_ = newReadProgress(furthestScroll(kFont, cardOf(text_.text(), ""), kBelowBar));
  isPutOff_ = request_.isPutOff || device.setup.isTyping() || device.chat.isOpen();
  touch(device.pet);
}

bool Approval::poll(Device& device) {
  const bool opens =
      isPending() && isPutOff_ && device.keyboard.isDown(Key::kFn) && device.keyboard.confirms(Key::kEnter);
  if (opens) setPutOff(device, false);
  return opens;
}

void Approval::pollKeys(Device& device) {
  const Keyboard& keyboard = device.keyboard;
  if (!keyboard.isGenuine()) return;
  const bool mayAllow = progress_.hasSeenEnd && request_.isWhole;
  scrollBy(progress_, linesAskedFor(keyboard));
  if (!device.guard.takesKeys()) return;
  if (keyboard.confirms(Key::kN)) {
    answer(device, Answer::kDeny);
  } else if (mayAllow && keyboard.confirms(Key::kY)) {
    answer(device, Answer::kAllow);
  } else if (mayAllow && request_.offersRule && keyboard.confirms(Key::kA)) {
    answer(device, Answer::kAlways);
  } else if (keyboard.wentDown(Key::kEsc)) {
    setPutOff(device, true);
  }
}

Card Approval::card(Language language) const {
  NoticePhrase footer = request_.offersRule ? NoticePhrase::kAnswerKeysWithRule : NoticePhrase::kAnswerKeys;
  if (!progress_.hasSeenEnd && progress_.scroll < progress_.furthest) footer = NoticePhrase::kReadOn;
  if (!request_.isWhole) footer = NoticePhrase::kTooLong;
  return cardOf(text_.text(), kNoticePhrases[footer][language]);
}

void Approval::answer(Device& device, Answer given) {
  const AnswerMessage body = {request_.id, given, addToChecksum(kEmptyChecksum, bytesOf(text_.text()))};
  if (device.outbox.post<MessageKind::kAnswer>(body)) text_.expect(0);
}

void Approval::setPutOff(Device& device, bool isPutOff) {
  isPutOff_ = isPutOff;
  device.outbox.post<MessageKind::kLater>(LaterMessage{isPutOff});
}

}  // namespace twinpet::app
