#include "app/app.h"

#include <new>

#include "app/board.h"
#include "app/console.h"
#include "app/device.h"
#include "app/screen.h"
#include "generated/pet/advance.h"
#include "generated/pet/new_pet.h"
#include "generated/pet/touch.h"

namespace twinpet::app {
namespace {

// Static, so that the linker can tell all the memory that the app will ever use.
Device device;
Console console;
Screen screen;
uint32_t lastTickMs = 0;

void toggleMute() {
  Preferences changed = device.config.preferences;
  changed.mute = !changed.mute;
  if (device.config.savePreferences(changed)) {
    device.sound.playSample();
  } else {
    device.serial.out().put("error: ").put(device.config.refusal()).put('\n');
  }
}

// The keys belong to one mode at a time.
void pollKeys(int32_t elapsedMs) {
  static constexpr Keyboard kUntouched{};
  const Keyboard& keyboard = device.keyboard;
  const bool isAsking = device.pairingPrompt.poll(device, elapsedMs);
  if (isAsking || device.setup.isOpen()) {
    if (keyboard.anyDown()) touch(device.pet);
    device.companion.poll(kUntouched, device.pet, elapsedMs);
    if (!isAsking) device.setup.poll(device, elapsedMs);
  } else {
    // The pat goes first: it has to find the pet still asleep, to save its joy for after the waking.
    if (keyboard.wentDown(Key::kSpace) || keyboard.wentDown(Key::kEnter)) happen(device, PetEvent::kPet, 0);
    device.companion.poll(keyboard, device.pet, elapsedMs);
    if (keyboard.wentDown(Key::kM)) toggleMute();
    if (keyboard.wentDown(Key::kS)) device.setup.open();
  }
  device.beacon.setMode(device.setup.isOpen() ? Mode::kSetup : Mode::kCompanion);
}

}  // namespace

void start() {
  Writer& log = device.serial.out();
  log.put("Twinpet. Type help for the commands.\n");
  device.config.load(log);
  device.packs.start();
  device.figures.store(device.packs.pack());
  // Built in place: an assignment would first put the whole pet on the stack.
  new (&device.pet) Pet(newPet(Body::kDevice, device.config.settings, static_cast<int32_t>(board::randomBits())));
  device.beacon.start();
  device.link.start();
  lastTickMs = board::nowMs();
}

void tick() {
  // Unsigned subtraction is right across the clock's wrap.
  const uint32_t nowMs = board::nowMs();
  const auto elapsedMs = static_cast<int32_t>((nowMs - lastTickMs) & kLargestInteger);
  lastTickMs = nowMs;

  advance(device.pet, elapsedMs);
  device.trace.advance(elapsedMs);
  device.clock.advance(elapsedMs);
  device.battery.poll(elapsedMs);
  device.keyboard.poll(elapsedMs);
  device.packs.poll(elapsedMs);
  device.link.receive(device, elapsedMs);
  if (!device.packs.hasJustErased()) console.poll(device, elapsedMs);
  pollKeys(elapsedMs);

  device.trace.noteState(device);
  device.link.send(device, elapsedMs);
  // Before the frame, which takes longer than all the rest.
  device.serial.flush();

  device.wifi.poll(device.config, elapsedMs, device.serial.out());
  device.improv.poll(device);
  if (device.wifi.isJoined()) device.beacon.poll(device, elapsedMs);
  device.sound.poll(device.pet, device.config, elapsedMs);
  device.backlight.poll(device.config.preferences.brightness, isResting(device));
  if (!device.screenshot.poll(device, screen.pixels(), elapsedMs)) screen.poll(device, elapsedMs);
  device.serial.flush();
  device.restart.poll(device.serial, elapsedMs);
}

}  // namespace twinpet::app
