// Generated from shared/protocol/beacon-of.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/pet/look.h"
#include "generated/pet/pet.h"
#include "generated/protocol/beacon.h"
#include "generated/spec/states.h"
#include "generated/spec/weather.h"
#include "runtime/runtime.h"

namespace twinpet {

// What a beacon says of the device rather than the pet.
struct Sender {
  Mode mode;
  int32_t device;
  int32_t boot;
  int32_t sequence;
  int32_t steering;
  // The weather that is being previewed, or `unknown`.
  Weather preview;
};

inline int32_t wirePosition(int32_t position) { return (position * kWireEdge + kGroundEdge / 2) / kGroundEdge; }

inline Beacon beaconOf(const Pet& pet, const Sender& sender) {
  Beacon beacon = {
      /*coarse=*/kCoarseStateOf[pet.state],
      /*frame=*/frameAt(pet.stateMs),
      sender.mode,
      /*x=*/wirePosition(pet.x),
      /*y=*/wirePosition(pet.y),
      pet.facing,
      /*weather=*/Weather::kUnknown,
      /*temperature=*/std::nullopt,
      pet.state,
      pet.stateMs,
      sender.device,
      sender.boot,
      sender.sequence,
      sender.steering,
      /*heartsMs=*/pet.timerMs[Timer::kHearts],
      /*blinkMs=*/pet.habitMs[Habit::kBlink],
      /*preview=*/std::nullopt
  };
  if (sender.preview != Weather::kUnknown) beacon.preview = sender.preview;
  return beacon;
}

}  // namespace twinpet
