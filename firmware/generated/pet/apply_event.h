// Generated from shared/pet/apply-event.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/pet/pet.h"
#include "generated/pet/sessions.h"
#include "generated/pet/touch.h"
#include "generated/spec/events.h"
#include "generated/spec/timings.h"
#include "runtime/runtime.h"

namespace twinpet {

inline void fail(Pet& pet) {
  pet.timerMs[Timer::kError] = pet.settings.errorMs;
  // It opens now and stays hidden behind `error`, which outranks it.
  pet.timerMs[Timer::kDisappointed] = pet.settings.errorMs + pet.settings.disappointedMs;
}

inline void pat(Pet& pet) {
  pet.timerMs[Timer::kHearts] = kJoyMs;
  keepRunning(pet, Timer::kJoy, pet.state == State::kSleep ? kWakeMs + kJoyMs : kJoyMs);
}

inline void takeEffect(Pet& pet, PetEvent event, int32_t session) {
  switch (event) {
    case PetEvent::kSessionStart:
      pet.timerMs[Timer::kWelcome] = pet.settings.welcomeMs;
      break;
    case PetEvent::kTurnStart:
    case PetEvent::kAnswer:
      setStatus(pet, session, SessionStatus::kRunning);
      break;
    case PetEvent::kAsk:
      setStatus(pet, session, SessionStatus::kWaiting);
      break;
    case PetEvent::kTurnEnd:
      if (isInTurn(pet, session)) pet.timerMs[Timer::kTurnDone] = kTurnDoneMs;
      setStatus(pet, session, SessionStatus::kIdle);
      break;
    case PetEvent::kTurnCancel:
    case PetEvent::kSessionEnd:
      setStatus(pet, session, SessionStatus::kIdle);
      break;
    case PetEvent::kTurnFail:
      setStatus(pet, session, SessionStatus::kIdle);
      fail(pet);
      break;
    case PetEvent::kTaskFail:
    case PetEvent::kRequestError:
      fail(pet);
      break;
    case PetEvent::kTaskDone:
      if (noteCelebration(pet, session)) keepRunning(pet, Timer::kCelebrate, pet.settings.celebrateMs);
      break;
    case PetEvent::kPet:
      pat(pet);
      break;
    case PetEvent::kFeed:
    case PetEvent::kPlay:
      pet.timerMs[Timer::kEat] = event == PetEvent::kFeed ? kTreatMs : 0;
      pet.timerMs[Timer::kPlay] = event == PetEvent::kPlay ? kTreatMs : 0;
      break;
    case PetEvent::kDragStart:
      pet.dragged = true;
      break;
    case PetEvent::kDragEnd:
      if (pet.dragged) pet.timerMs[Timer::kPutDown] = kPutDownMs;
      pet.dragged = false;
      break;
    case PetEvent::kTalkStart:
    case PetEvent::kTalkEnd:
      pet.talking = event == PetEvent::kTalkStart;
      break;
    case PetEvent::kSessionResume:
    case PetEvent::kMenu:
      // Like every event, these restart the sleep timer.
      break;
  }
}

// Applies one event. `session` is any number that names the session; touches ignore it.
// Returns false, and changes nothing, if the pet would have to remember more sessions than it can.
inline bool applyEvent(Pet& pet, PetEvent event, int32_t session) {
  const bool takesRoom = event == PetEvent::kTurnStart ||
      event == PetEvent::kAnswer ||
      event == PetEvent::kAsk ||
      event == PetEvent::kTaskDone;
  if (takesRoom && !hasRoomFor(pet, session)) return false;
  takeEffect(pet, event, session);
  touch(pet);
  return true;
}

}  // namespace twinpet
