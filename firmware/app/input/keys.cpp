#include "app/input/keys.h"

#include "app/companion/handle_event.h"
#include "app/input/focus.h"
#include "generated/pet/new_pet.h"
#include "generated/pet/touch.h"

namespace twinpet::app {
namespace {

void toggleMute(Device& device) {
  Preferences changed = device.config.preferences;
  changed.mute = !changed.mute;
  device.config.report(device.config.savePreferences(changed), device.serial.out());
  device.sound.play(Tune::kSample);
}

void toggleDoNotDisturb(Device& device) {
  Settings changed = device.config.settings;
  changed.doNotDisturb = !changed.doNotDisturb;
  device.config.report(device.config.editSettings(changed), device.serial.out());
  configure(device.pet, device.config.settings);
}

void pollPetKeys(Device& device, int32_t elapsedMs) {
  const Keyboard& keyboard = device.keyboard;
  // The pat goes first: it has to find the pet still asleep, to save its joy for after the waking.
  if (keyboard.wentDown(Key::kSpace) || keyboard.wentDown(Key::kEnter)) handleEvent(device, PetEvent::kPet, 0);
  device.companion.poll(keyboard, device.pet, elapsedMs);
  if (keyboard.wentDown(Key::kM)) toggleMute(device);
  if (keyboard.wentDown(Key::kD)) toggleDoNotDisturb(device);
  if (keyboard.wentDown(Key::kS)) device.setup.open();
  if (keyboard.wentDown(Key::kTab)) device.chat.open();
  if (keyboard.wentDown(Key::kL)) device.sessions.open();
  if (keyboard.wentDown(Key::kG)) device.growth.open();
  if (keyboard.wentDown(Key::kO)) device.motionPanel.open(PanelPage::kMotionMenu, device.motions.view(false));
  if (keyboard.wentDown(Key::kC)) device.motionPanel.open(PanelPage::kCharacter, device.motions.view(false));
}

}  // namespace

void giveOutKeys(Device& device, int32_t elapsedMs) {
  static const Keyboard kUntouched{};
  device.pairingPrompt.advance(elapsedMs);
  device.guard.poll(device, elapsedMs);
  const bool isTaken = device.pairingPrompt.poll(device) || device.approval.poll(device);
  const Focus focus = isTaken ? Focus::kPairing : focusOf(device);
  if (focus == Focus::kPet) {
    pollPetKeys(device, elapsedMs);
    return;
  }
  if (device.keyboard.anyDown()) touch(device.pet);
  device.companion.poll(kUntouched, device.pet, elapsedMs);
  if (focus == Focus::kApproval) device.approval.pollKeys(device);
  if (focus == Focus::kSetup) device.setup.poll(device, elapsedMs);
  if (focus == Focus::kChat) device.chat.pollKeys(device);
  if (focus == Focus::kMotions) {
    const auto decision = device.motionPanel.pollKeys(device.keyboard, device.motions.view(false));
    if (device.pet.state == State::kSleep) device.motionPanel.isOpen = false;
    if (decision) device.motions.choose(device.pet, *decision);
  }
  if (focus == Focus::kSessions) device.sessions.pollKeys(device);
  if (focus == Focus::kGrowth) device.growth.pollKeys(device.keyboard, device.pet);
}

}  // namespace twinpet::app
