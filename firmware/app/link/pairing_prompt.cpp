#include "app/link/pairing_prompt.h"

#include "app/device.h"
#include "generated/pet/touch.h"
#include "runtime/hex.h"

namespace twinpet::app {

void PairingPrompt::hear(Device& device, const PairMessage& request) {
  crypto::Key key{};
  if (!readHex(request.key, key)) return;
  const bool isRepeat =
      rememberForMs_ > 0 && request.code == request_.code && std::string_view(request.key) == request_.key;
  // The request on the screen cannot be swapped for another under the owner's finger.
  if (!isRepeat && code()) return;
  if (!isRepeat) {
    request_ = request;
    answer_ = PairingAnswer::kWaiting;
    isReady_ = false;
    touch(device.pet);
  }
  rememberForMs_ = kPairingPatienceMs;
  // The computer tells the owner to press a key as soon as it hears this, so it waits until one would count.
  if (isReady_) answer(device, answer_);
}

void PairingPrompt::advance(int32_t elapsedMs) {
  rememberForMs_ = maxOf(rememberForMs_ - elapsedMs, 0);
  if (rememberForMs_ == 0) request_ = {};
}

bool PairingPrompt::poll(Device& device) {
  if (!code()) return false;
  isReady_ = device.guard.takesKeys();
  if (!isReady_) return true;

  if (device.keyboard.confirms(Key::kY)) {
    const bool isSaved = device.config.savePairing({request_.key});
    answer(device, isSaved ? PairingAnswer::kYes : PairingAnswer::kUnstored);
  } else if (device.keyboard.wentDown(Key::kN) || device.keyboard.wentDown(Key::kEsc)) {
    answer(device, PairingAnswer::kNo);
  }
  return true;
}

std::optional<int32_t> PairingPrompt::code() const {
  if (rememberForMs_ == 0 || answer_ != PairingAnswer::kWaiting) return std::nullopt;
  return request_.code;
}

void PairingPrompt::answer(Device& device, PairingAnswer given) {
  answer_ = given;
  const PairingMessage body = {request_.code, given, device.beacon.sender().device};
  device.outgoing.write<MessageKind::kPairing>(body).sendByUsb(device.serial);
}

}  // namespace twinpet::app
