#include "app/chat/chat.h"

#include "app/device.h"
#include "app/setup/text_entry.h"

namespace twinpet::app {

void Chat::pollKeys(Device& device) {
  const Keyboard& keyboard = device.keyboard;
  const bool hasFn = keyboard.isDown(Key::kFn);
  const bool closesKeys = showsKeys_ && keyboard.anyWentDown();
  if (keyboard.anyWentDown()) {
    clearTrouble();
    showsKeys_ = hasFn && keyboard.wentDown(Key::kH);
  }

  if (keyboard.wantsBack()) {
    if (closesKeys) return;
    isOpen_ = isBusy();
    if (isBusy()) cancel(device);
  } else if (keyboard.wentDown(Key::kTab)) {
    isOpen_ = false;
  } else if (keyboard.wentDown(Key::kEnter)) {
    // With Fn it was meant for a request, which has gone.
    if (!hasFn && !closesKeys) send(device);
  } else if (!draft_.edit(keyboard)) {
    trouble_ = ChatPhrase::kLineFull;
  }
  scroll(device);
}

void Chat::hear(const LineMessage& line) {
  page_.keep(line);
  ++revision_;
}

void Chat::hear(const PageMessage& place) {
  // After Esc, a page of the stopped reply may still be on its way.
  const bool wasStopped = ending_ && ending_->ending == ChatEnding::kCancelled;
  if (place.isBusy && !isBusy() && !wasStopped) clearTrouble();
  page_.place = place;
  ++revision_;
}

void Chat::hear(const EndingMessage& ending) {
  if (ending.id != (isAsking() ? sent_.id : kNotFromDevice)) return;
  clearTrouble();
  if (ending.ending == ChatEnding::kDone) {
    sent_.text.clear();
  } else {
    giveBack();
    ending_ = ending;
  }
  ++revision_;
}

void Chat::hangUp() {
  if (isBusy()) {
    clearTrouble();
    trouble_ = ChatPhrase::kLinkLost;
  }
  giveBack();
  page_.place.isBusy = false;
  ++revision_;
}

void Chat::send(Device& device) {
  const std::string_view text = draft_.text();
  // With no desktop, the screen already says so.
  if (text.find_first_not_of(' ') == std::string_view::npos || !device.link.path()) return;
  if (isBusy()) {
    ending_ = {kNotFromDevice, ChatEnding::kBusy, {}};
  } else if (bytesIn(text) > kMaxTypedBytes) {
    trouble_ = ChatPhrase::kLineFull;
  } else {
    sent_.id = sent_.id % kLargestInteger + 1;
    sent_.text.append(text);
    draft_.clear();
    if (device.outbox.post<MessageKind::kSay>(sent_)) return;
    giveBack();
    trouble_ = ChatPhrase::kNoDesktop;
  }
}

// It does not wait for the desktop, which may be about to be missed.
void Chat::cancel(Device& device) {
  device.outbox.post<MessageKind::kHush>();
  giveBack();
  page_.place.isBusy = false;
  ending_ = {kNotFromDevice, ChatEnding::kCancelled, {}};
}

void Chat::scroll(Device& device) {
  const Keyboard& keyboard = device.keyboard;
  const int32_t step = keyboard.stepOf(Key::kUp, Key::kDown);
  if (keyboard.isDown(Key::kAlt)) {
    scroll_.messages += step;
  } else if (keyboard.isDown(Key::kCtrl)) {
    scroll_.lines += step * (kChatRows - 1);
  } else if (keyboard.isDown(Key::kFn)) {
    scroll_.lines += step;
  }
  // On a slow link steps add up, and so never fill the outbox.
  if ((scroll_.lines == 0 && scroll_.messages == 0) || !device.outbox.isEmpty()) return;
  if (device.link.path()) device.outbox.post<MessageKind::kScroll>(scroll_);
  scroll_ = {};
}

void Chat::giveBack() {
  if (isAsking()) draft_.takeBack(sent_.text);
  sent_.text.clear();
}

void Chat::clearTrouble() {
  ending_.reset();
  trouble_.reset();
}

}  // namespace twinpet::app
