// Generated from shared/pet/sessions.ts by `npm run gen`. Do not edit.
// The pet remembers a session only while that matters to the table: one that it does not know is idle.
#pragma once

#include "generated/pet/pet.h"
#include "runtime/runtime.h"

namespace twinpet {

inline OptionalRef<const Session> findSession(const Pet& pet, int32_t id) {
  return js::find(pet.sessions, [&](const Session& session) { return session.id == id; });
}

inline const Session& rememberSession(Pet& pet, int32_t id) {
  OptionalRef<const Session> known = findSession(pet, id);
  if (known.has_value()) return *known;
  pet.sessions.push(Session{id, SessionStatus::kIdle, false});
  return pet.sessions[pet.sessions.length() - 1];
}

inline void forgetIdleSessions(Pet& pet) {
  for (int32_t index = pet.sessions.length() - 1; index >= 0; --index) {
    const Session& session = pet.sessions[index];
    if (session.status == SessionStatus::kIdle && !session.celebrated) pet.sessions.removeAt(index);
  }
}

inline bool hasRoomFor(const Pet& pet, int32_t id) {
  return !pet.sessions.isFull() || findSession(pet, id).has_value();
}

inline bool isInTurn(const Pet& pet, int32_t id) {
  return js::some(
      pet.sessions,
      [&](const Session& session) { return session.id == id && session.status != SessionStatus::kIdle; });
}

inline void setStatus(Pet& pet, int32_t id, SessionStatus status) {
  if (status == SessionStatus::kIdle && !isInTurn(pet, id)) return;
  Session& session = unconst(rememberSession(pet, id));
  session.status = status;
  forgetIdleSessions(pet);
}

// Notes that a session has finished a task, and says whether that is its first in this celebration.
inline bool noteCelebration(Pet& pet, int32_t id) {
  Session& session = unconst(rememberSession(pet, id));
  const bool isFirst = !session.celebrated;
  session.celebrated = true;
  return isFirst;
}

inline void forgetCelebrations(Pet& pet) {
  for (Session& session : pet.sessions) session.celebrated = false;
  forgetIdleSessions(pet);
}

}  // namespace twinpet
