#include "app/app.h"

#include "app/board.h"
#include "app/console.h"
#include "app/device.h"
#include "app/screen.h"
#include "generated/pet/advance.h"
#include "generated/pet/new_pet.h"

namespace twinpet::app {
namespace {

// Static, so that the linker can tell all the memory that the app will ever use.
Device device;
Console console;
Screen screen;
uint32_t lastTickMs = 0;

}  // namespace

void start() {
  Writer& log = device.serial.out();
  log.put("Twinpet. Type help for the commands.\n");
  device.config.load(log);
  device.figures.store(board::dataFlash());
  device.pet = newPet(Body::kDevice, device.config.settings, static_cast<int32_t>(board::randomBits()));
  device.wifi.join(device.config.network, log);
  device.beacon.start();
  lastTickMs = board::nowMs();
}

void tick() {
  // Unsigned subtraction is right across the clock's wrap.
  const uint32_t nowMs = board::nowMs();
  const auto elapsedMs = static_cast<int32_t>((nowMs - lastTickMs) & kLargestInteger);
  lastTickMs = nowMs;

  advance(device.pet, elapsedMs);
  device.clock.advance(elapsedMs);
  device.battery.poll(elapsedMs);
  device.keyboard.poll(elapsedMs);
  console.poll(device);
  device.companion.poll(device.keyboard, device.pet, elapsedMs);

  device.wifi.poll(device.config.network, elapsedMs, device.serial.out());
  if (device.wifi.isJoined())
    device.beacon.poll(device.pet, device.companion.preview(), device.config.network, elapsedMs);
  screen.poll(device, elapsedMs);
  device.serial.flush();
}

}  // namespace twinpet::app
