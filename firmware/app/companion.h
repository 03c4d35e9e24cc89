#pragma once

#include "app/keyboard.h"
#include "generated/pet/apply_event.h"

namespace twinpet::app {

// What the keys do in companion mode.
inline void runCompanionMode(const Keyboard& keyboard, Pet& pet) {
  // The pat goes first: it has to find the pet still asleep, to save its joy for after the waking.
  if (keyboard.wentDown(Key::kSpace) || keyboard.wentDown(Key::kEnter)) applyEvent(pet, PetEvent::kPet, 0);
  if (keyboard.anyDown()) touch(pet);

  const auto axis = [&](Key less, Key more) {
    return (keyboard.isDown(more) ? 1 : 0) - (keyboard.isDown(less) ? 1 : 0);
  };
  steer(pet, axis(Key::kLeft, Key::kRight), axis(Key::kUp, Key::kDown));
}

}  // namespace twinpet::app
