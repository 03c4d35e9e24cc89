// Generated from shared/protocol/snapshot-of.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/pet/pet.h"
#include "generated/pet/settle.h"
#include "generated/protocol/sessions_text.h"
#include "generated/protocol/snapshot.h"
#include "generated/protocol/timers_text.h"
#include "generated/spec/limits.h"
#include "runtime/runtime.h"

namespace twinpet {

inline Snapshot snapshotOf(const Pet& pet) {
  Snapshot snapshot = {
      pet.state,
      pet.stateMs,
      pet.formerState,
      pet.formerMs,
      /*random=*/pet.random.counter,
      /*timers=*/{},
      /*habits=*/{},
      pet.quietMs,
      /*sessions=*/{},
      pet.dragged,
      pet.talking,
      pet.owesWake,
      pet.led,
      pet.facing,
      pet.x,
      pet.y,
      pet.steerX,
      pet.steerY,
      pet.occupied,
      pet.watched
  };
  for (const Timer timer : kTimers) appendTimer(snapshot.timers, nameOf(timer), pet.timerMs[timer]);
  for (const Habit habit : kHabits) appendTimer(snapshot.habits, nameOf(habit), pet.habitMs[habit]);
  writeSessions(snapshot.sessions, pet);
  return snapshot;
}

// Given the same platform and settings, the pet then lives on just as the one in the snapshot does.
inline void restoreSnapshot(Pet& pet, const Snapshot& snapshot) {
  pet.state = snapshot.state;
  pet.stateMs = snapshot.stateMs;
  pet.formerState = snapshot.formerState;
  pet.formerMs = snapshot.formerMs;
  pet.random.counter = snapshot.random;
  for (const Timer timer : kTimers) pet.timerMs[timer] = timerIn(snapshot.timers, nameOf(timer));
  for (const Habit habit : kHabits) pet.habitMs[habit] = timerIn(snapshot.habits, nameOf(habit));
  pet.quietMs = snapshot.quietMs;
  readSessions(pet, snapshot.sessions);
  pet.dragged = snapshot.dragged;
  pet.talking = snapshot.talking;
  pet.owesWake = snapshot.owesWake;
  pet.led = snapshot.led;
  pet.facing = snapshot.facing;
  pet.x = snapshot.x;
  pet.y = snapshot.y;
  pet.steerX = snapshot.steerX;
  pet.steerY = snapshot.steerY;
  pet.occupied = snapshot.occupied;
  pet.watched = snapshot.watched;
  settle(pet);
}

}  // namespace twinpet
