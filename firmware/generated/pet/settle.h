// Generated from shared/pet/settle.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/pet/habits.h"
#include "generated/pet/pet.h"
#include "generated/pet/table.h"
#include "generated/spec/states.h"
#include "generated/spec/timings.h"
#include "runtime/runtime.h"

namespace twinpet {

inline int32_t winningRow(const Pet& pet) {
  int32_t row = 0;
  while (!kTable[row].holds(pet)) ++row;
  return row;
}

inline bool isBeingHandled(const Pet& pet) {
  return pet.dragged ||
      isRunning(pet, Timer::kPutDown) ||
      isRunning(pet, Timer::kEat) ||
      isRunning(pet, Timer::kPlay);
}

// Every way out of sleep opens `wake`. A drag or a treat would hide it, so there it waits its turn.
inline void openWakeWhenDue(Pet& pet) {
  if (pet.state == State::kSleep && kTable[winningRow(pet)].state != State::kSleep) pet.owesWake = true;
  if (!pet.owesWake || isBeingHandled(pet)) return;
  pet.owesWake = false;
  keepRunning(pet, Timer::kWake, kWakeMs);
}

inline void enterState(Pet& pet, State state) {
  if (state == pet.state) return;
  pet.formerState = pet.state;
  pet.formerMs = pet.stateMs;
  pet.state = state;
  pet.stateMs = 0;
}

// Evaluates the table afresh. Whatever changes a pet ends with this.
inline void settle(Pet& pet) {
  armHabits(pet);
  openWakeWhenDue(pet);
  pet.row = winningRow(pet);
  enterState(pet, kTable[pet.row].state);
}

}  // namespace twinpet
