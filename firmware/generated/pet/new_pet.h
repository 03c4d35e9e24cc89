// Generated from shared/pet/new-pet.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/pet/pet.h"
#include "generated/pet/settle.h"
#include "generated/spec/limits.h"
#include "generated/spec/settings.h"
#include "runtime/runtime.h"

namespace twinpet {

inline Pet newPet(Platform platform, const Settings& settings, int32_t seed) {
  Pet pet = {
      platform,
      settings,
      /*random=*/{seed},
      /*row=*/0,
      /*state=*/State::kIdle,
      /*stateMs=*/0,
      /*formerState=*/State::kIdle,
      /*formerMs=*/0,
      /*timerMs=*/recordOf<Timer, int32_t>(0),
      /*habitMs=*/recordOf<Habit, int32_t>(0),
      /*quietMs=*/0,
      /*sessions=*/{},
      /*dragged=*/false,
      /*talking=*/false,
      /*owesWake=*/false,
      /*led=*/false,
      /*occupied=*/false,
      /*watched=*/false,
      /*facing=*/Facing::kRight,
      /*x=*/kGroundEdge / 2,
      /*y=*/kGroundEdge * 4 / 5,
      /*steerX=*/0,
      /*steerY=*/0
  };
  settle(pet);
  return pet;
}

// Applies new settings to a living pet. A burst that is open keeps its length.
inline void configure(Pet& pet, const Settings& settings) {
  if (settings.strollMinMs != pet.settings.strollMinMs || settings.strollMaxMs != pet.settings.strollMaxMs) {
    pet.habitMs[Habit::kStroll] = 0;
  }
  pet.settings = settings;
  settle(pet);
}

}  // namespace twinpet
