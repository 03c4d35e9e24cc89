// Generated from shared/pet/advance.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/pet/habits.h"
#include "generated/pet/pet.h"
#include "generated/pet/sessions.h"
#include "generated/pet/settle.h"
#include "generated/pet/walking.h"
#include "generated/spec/limits.h"
#include "generated/spec/timings.h"
#include "runtime/runtime.h"

namespace twinpet {

inline bool isKeptAwake(const Pet& pet) {
  return pet.led ||
      pet.watched ||
      anySession(pet, SessionStatus::kRunning) ||
      anySession(pet, SessionStatus::kWaiting);
}

// The time until a timer next runs out. Left alone, the pet keeps its state for at least that long.
inline int32_t calmForMs(const Pet& pet) {
  int32_t soonest = kDayMs;
  for (const Timer timer : kTimers) {
    if (isRunning(pet, timer)) soonest = minOf(soonest, pet.timerMs[timer]);
  }
  for (const Habit habit : kHabits) {
    if (pet.habitMs[habit] > 0 && isCounting(pet, habit)) soonest = minOf(soonest, pet.habitMs[habit]);
  }
  if (!isSleepy(pet) && !isKeptAwake(pet)) soonest = minOf(soonest, sleepAfterMs(pet) - pet.quietMs);
  return soonest;
}

inline void timerEnded(Pet& pet, Timer timer) {
  if (timer == Timer::kEat || timer == Timer::kPlay) keepRunning(pet, Timer::kJoy, kJoyMs);
  if (timer == Timer::kCelebrate) forgetCelebrations(pet);
}

// Passes time during which no timer runs out, except at the very end.
inline void passCalmTime(Pet& pet, int32_t elapsedMs) {
  walk(pet, elapsedMs);
  pet.stateMs = (pet.stateMs + elapsedMs) % kDayMs;
  pet.quietMs = isKeptAwake(pet) ? 0 : minOf(pet.quietMs + elapsedMs, kDayMs);

  // All timers run down before any takes effect, so that a timer started now loses none of its time.
  const EnumMap<Timer, int32_t> timersBefore = pet.timerMs;
  const EnumMap<Habit, int32_t> habitsBefore = pet.habitMs;
  for (const Habit habit : kHabits) {
    if (habitsBefore[habit] > 0 && isCounting(pet, habit)) pet.habitMs[habit] -= elapsedMs;
  }
  for (const Timer timer : kTimers) {
    if (timersBefore[timer] > 0) pet.timerMs[timer] -= elapsedMs;
  }

  for (const Timer timer : kTimers) {
    if (timersBefore[timer] == elapsedMs) timerEnded(pet, timer);
  }
  for (const Habit habit : kHabits) {
    if (habitsBefore[habit] > 0 && pet.habitMs[habit] == 0) indulge(pet, habit);
  }
  settle(pet);
}

// Lets time pass. It stops at every timer on the way, so one long tick gives the same pet as many short ones.
inline void advance(Pet& pet, int32_t elapsedMs) {
  int32_t leftMs = elapsedMs;
  while (leftMs > 0) {
    const int32_t stepMs = minOf(leftMs, calmForMs(pet));
    passCalmTime(pet, stepMs);
    leftMs -= stepMs;
  }
}

}  // namespace twinpet
