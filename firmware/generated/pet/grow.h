// Generated from shared/pet/grow.ts by `npm run gen`. Do not edit.
// The engine as the platform that keeps the ledger runs it. `minute` is the time in minutes since 1970.
#pragma once

#include "generated/pet/advance.h"
#include "generated/pet/apply_event.h"
#include "generated/pet/ledger.h"
#include "generated/pet/pet.h"
#include "generated/pet/sessions.h"
#include "generated/pet/touch.h"
#include "generated/spec/events.h"
#include "generated/spec/growth.h"
#include "generated/spec/limits.h"
#include "runtime/runtime.h"

namespace twinpet {

inline void enterEvent(Ledger& ledger, PetEvent event, bool wasInTurn, int32_t minute) {
  switch (event) {
    case PetEvent::kTaskDone:
      earn(ledger, kTaskExperience);
      countOne(ledger, Tally::kTasks);
      remember(ledger, Memory::makeTask(minute, ledger.tallies[Tally::kTasks]));
      break;
    case PetEvent::kSessionStart:
      earn(ledger, kNewSessionExperience);
      countOne(ledger, Tally::kSessions);
      break;
    case PetEvent::kSessionResume:
      earn(ledger, kResumedSessionExperience);
      break;
    case PetEvent::kTurnEnd:
      if (wasInTurn) earn(ledger, kTurnExperience);
      break;
    case PetEvent::kTaskFail:
    case PetEvent::kRequestError:
    case PetEvent::kTurnFail:
      countOne(ledger, Tally::kFailures);
      remember(ledger, Memory::makeFailure(minute));
      break;
    default:
      break;
  }
}

// Counts time as company, unless it is so long that the computer must have been suspended. True on each whole minute.
inline bool keepCompany(Ledger& ledger, int32_t elapsedMs) {
  if (elapsedMs > kSuspendedAfterMs) return false;
  ledger.companyMs += elapsedMs;
  if (ledger.companyMs < kMinuteMs) return false;
  ledger.companyMs -= kMinuteMs;
  countOne(ledger, Tally::kCompanyMinutes);
  return true;
}

// Celebrates a new level or title.
inline void cheer(Pet& pet) {
  keepRunning(pet, Timer::kCelebrate, pet.settings.celebrateMs);
  touch(pet);
}

// As `applyEvent`, and enters the event in the ledger.
inline bool growByEvent(Pet& pet, Ledger& ledger, PetEvent event, int32_t session, int32_t minute) {
  const bool wasInTurn = isInTurn(pet, session);
  if (!applyEvent(pet, event, session)) return false;
  enterEvent(ledger, event, wasInTurn, minute);
  if (promote(ledger, minute)) cheer(pet);
  return true;
}

// As `advance`, and keeps company.
inline void growByTime(Pet& pet, Ledger& ledger, int32_t elapsedMs, int32_t minute) {
  advance(pet, elapsedMs);
  if (!keepCompany(ledger, elapsedMs)) return;
  if (promote(ledger, minute)) cheer(pet);
}

}  // namespace twinpet
