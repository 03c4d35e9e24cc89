// Generated from shared/pet/habits.ts by `npm run gen`. Do not edit.
// What the pet does unprompted. A habit only starts a timer; the table decides whether that shows.
#pragma once

#include "generated/pet/pet.h"
#include "generated/pet/random.h"
#include "generated/pet/table.h"
#include "generated/pet/walking.h"
#include "generated/spec/timings.h"
#include "runtime/runtime.h"

namespace twinpet {

// Whether the wait for a habit runs down just now. Otherwise it stands still.
inline bool isCounting(const Pet& pet, Habit habit) {
  const bool atLeisure = kTable[pet.row].kind == RowKind::kPastime && !pet.occupied;
  switch (habit) {
    case Habit::kInterlude:
      return pet.state == State::kThink;
    case Habit::kStroll:
      return atLeisure && pet.state != State::kSleep && pet.state != State::kWalk;
    case Habit::kFidget:
      return atLeisure && pet.state == State::kIdle;
    case Habit::kTurnRound:
      // Not while a hidden walk sets the direction.
      if (pet.led || isRunning(pet, Timer::kStroll)) return false;
      if (pet.occupied && pet.state == State::kIdle) return false;
      return pet.state == State::kIdle || pet.state == State::kThink || pet.state == State::kWait;
    case Habit::kBlink:
      return pet.state == State::kIdle;
  }
  unreachable();
}

// Leaves room for the stroll itself, so that the interval holds from start to start as well as from end to start.
inline int32_t rollStrollGapMs(Pet& pet) {
  const int32_t least = pet.settings.strollMinMs;
  const int32_t most = maxOf(least, pet.settings.strollMaxMs - pet.timerMs[Timer::kStroll]);
  return roll(pet.random, least, most);
}

inline int32_t rollWaitMs(Pet& pet, Habit habit) {
  switch (habit) {
    case Habit::kInterlude:
      return rollMs(pet.random, kInterludeGap);
    case Habit::kStroll:
      return rollStrollGapMs(pet);
    case Habit::kFidget:
      return rollMs(pet.random, kFidgetGap);
    case Habit::kTurnRound:
      return rollMs(pet.random, kTurnRoundGap);
    case Habit::kBlink:
      return rollMs(pet.random, kBlinkGap);
  }
  unreachable();
}

// Gives every habit a wait, and disarms those that do not apply.
inline void armHabits(Pet& pet) {
  const bool running = anySession(pet, SessionStatus::kRunning);
  if (!running) pet.timerMs[Timer::kInterlude] = 0;
  if (!pet.settings.strolls) pet.timerMs[Timer::kStroll] = 0;

  for (const Habit habit : kHabits) {
    if ((habit == Habit::kInterlude && !running) || (habit == Habit::kStroll && !pet.settings.strolls)) {
      pet.habitMs[habit] = 0;
    } else if (pet.habitMs[habit] == 0) {
      pet.habitMs[habit] = rollWaitMs(pet, habit);
    }
  }
}

inline void fidget(Pet& pet) {
  if (!chance(pet.random, kFidgetPercent)) return;
  if (chance(pet.random, 50)) {
    pet.timerMs[Timer::kStretch] = kStretchMs;
  } else {
    pet.timerMs[Timer::kLook] = kLookMs;
  }
}

// Does what a habit does when its wait is over.
inline void indulge(Pet& pet, Habit habit) {
  switch (habit) {
    case Habit::kInterlude:
      pet.timerMs[Timer::kInterlude] = rollMs(pet.random, kInterludeLength);
      break;
    case Habit::kStroll:
      startStroll(pet, rollMs(pet.random, kStrollLength));
      break;
    case Habit::kFidget:
      fidget(pet);
      break;
    case Habit::kTurnRound:
      pet.facing = pet.facing == Facing::kLeft ? Facing::kRight : Facing::kLeft;
      break;
    case Habit::kBlink:
      // The blink is the last moment of the wait, so one number tells another platform when to show it.
      break;
  }
}

inline bool isBlinking(const Pet& pet) {
  return pet.state == State::kIdle && pet.habitMs[Habit::kBlink] <= kBlinkMs;
}

}  // namespace twinpet
