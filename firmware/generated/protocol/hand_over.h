// Generated from shared/protocol/hand-over.ts by `npm run gen`. Do not edit.
// What becomes of each platform's pet as a connection begins and ends.
#pragma once

#include "generated/pet/pet.h"
#include "generated/pet/sessions.h"
#include "generated/pet/settle.h"
#include "generated/pet/touch.h"
#include "generated/protocol/sessions_text.h"
#include "generated/protocol/snapshot.h"
#include "generated/protocol/timers_text.h"
#include "generated/spec/limits.h"
#include "runtime/runtime.h"

namespace twinpet {

// The device takes the desktop's facts and running timers, and keeps its own place and chance.
// Timers are kept running, not restarted, so an event that both pets have had still counts once.
inline void takeOver(Pet& pet, const Snapshot& desktop) {
  readSessions(pet, desktop.sessions);
  for (const Timer timer : kTimers) keepRunning(pet, timer, timerIn(desktop.timers, nameOf(timer)));
  pet.dragged = desktop.dragged;
  pet.talking = desktop.talking;
  pet.watched = desktop.watched;
  pet.quietMs = minOf(pet.quietMs, desktop.quietMs);
  settle(pet);
}

// The desktop is gone, and with it all that only it could end.
inline void letGo(Pet& pet) {
  pet.sessions.clear();
  pet.dragged = false;
  pet.talking = false;
  pet.watched = false;
  settle(pet);
}

// Leaves only what the desktop itself has reported, since it could never end what the device's console began.
inline void keepOwnFacts(Pet& pet, bool dragged, bool talking) {
  setStatus(pet, kConsoleSession, SessionStatus::kIdle);
  pet.dragged = dragged;
  pet.talking = talking;
  settle(pet);
}

// The device is gone. A sleeping pet sleeps on, though the desktop's sleep time is another.
inline void carryOn(Pet& pet) {
  pet.platform = Platform::kDesktop;
  if (pet.state == State::kSleep) pet.quietMs = kDayMs;
  steer(pet, 0, 0);
}

}  // namespace twinpet
