#include "app/screen/keys.h"

#include "app/device.h"
#include "app/screen/perform.h"
#include "app/screen/view.h"
#include "generated/font_glyphs.h"

namespace twinpet::app {
namespace {

// Not inlined, so that the view has left the stack before anything is stored.
[[gnu::noinline]] void pollScreens(Device& device, int32_t elapsedMs) {
  device.screens.poll(device.keyboard, viewOf(device), kFont, elapsedMs, device.actions);
}

}  // namespace

void readKeys(Device& device, int32_t elapsedMs) {
  const uint64_t bits = board::keysDown();
  EnumMap<Key, bool> down{};
  for (const Key key : kKeys) down[key] = (bits >> static_cast<int32_t>(key) & 1) != 0;
  device.keyboard.trustsConsole = board::trustsConsoleKeys();
  device.keyboard.poll(down, elapsedMs);
}

void giveOutKeys(Device& device, int32_t elapsedMs) {
  pollScreens(device, elapsedMs);
  for (Action& action : device.actions) {
    device.screens.hearOutcome(action, perform(device, action));
    // It may be a password.
    action.text.set("");
  }
  device.actions.clear();
  device.screens.movePet(device.pet, device.keyboard);
}

}  // namespace twinpet::app
