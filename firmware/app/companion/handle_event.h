#pragma once

#include "app/device.h"
#include "generated/pet/apply_event.h"

namespace twinpet::app {

// Applies an event, wherever it has come from.
inline void handleEvent(Device& device, PetEvent event, int32_t session, bool isQuiet = false) {
  device.sound.play(tuneForTouch(event));
  if (!isQuiet) device.sound.play(tuneForNews(event, isInTurn(device.pet, session)));
  device.trace.noteEvent(device, event, session);
  applyEvent(device.pet, event, session);
  device.trace.noteState(device);
}

}  // namespace twinpet::app
