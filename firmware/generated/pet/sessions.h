// Generated from shared/pet/sessions.ts by `npm run gen`. Do not edit.
// The pet remembers a session only while that matters to the table: one that it does not know is idle.
#pragma once

#include "generated/pet/pet.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kNotFound = -1;

inline int32_t indexOfSession(const Pet& pet, int32_t id) {
  for (int32_t index = 0; index < pet.sessions.length(); ++index) {
    if (pet.sessions[index].id == id) return index;
  }
  return kNotFound;
}

inline int32_t rememberSession(Pet& pet, int32_t id) {
  const int32_t index = indexOfSession(pet, id);
  if (index != kNotFound) return index;
  pet.sessions.push(Session{id, SessionStatus::kIdle, false});
  return pet.sessions.length() - 1;
}

inline void forgetIdleSessions(Pet& pet) {
  for (int32_t index = pet.sessions.length() - 1; index >= 0; --index) {
    const Session& session = pet.sessions[index];
    if (session.status == SessionStatus::kIdle && !session.celebrated) pet.sessions.removeAt(index);
  }
}

inline bool hasRoomFor(const Pet& pet, int32_t id) {
  return !pet.sessions.isFull() || indexOfSession(pet, id) != kNotFound;
}

inline bool isInTurn(const Pet& pet, int32_t id) {
  const int32_t index = indexOfSession(pet, id);
  return index != kNotFound && pet.sessions[index].status != SessionStatus::kIdle;
}

inline void setStatus(Pet& pet, int32_t id, SessionStatus status) {
  if (status == SessionStatus::kIdle && !isInTurn(pet, id)) return;
  const int32_t index = rememberSession(pet, id);
  pet.sessions[index].status = status;
  forgetIdleSessions(pet);
}

// Notes that a session has finished a task, and says whether that is its first in this celebration.
inline bool noteCelebration(Pet& pet, int32_t id) {
  const int32_t index = rememberSession(pet, id);
  Session& session = pet.sessions[index];
  const bool isFirst = !session.celebrated;
  session.celebrated = true;
  return isFirst;
}

inline void forgetCelebrations(Pet& pet) {
  for (Session& session : pet.sessions) session.celebrated = false;
  forgetIdleSessions(pet);
}

}  // namespace twinpet
