// Generated from shared/protocol/sessions-text.ts by `npm run gen`. Do not edit.
// Sessions as text: one letter for each session number. A session that is not remembered is idle.
#pragma once

#include "generated/pet/pet.h"
#include "generated/spec/limits.h"
#include "runtime/runtime.h"

namespace twinpet {

struct SessionLetter {
  std::string_view letter;
  SessionStatus status;
  bool celebrated;
};

inline constexpr int32_t kMostLetters = 8;
inline constexpr Array<SessionLetter, 5> kSessionLetters = {{
    {"r", SessionStatus::kRunning, false},
    {"w", SessionStatus::kWaiting, false},
    {"I", SessionStatus::kIdle, true},
    {"R", SessionStatus::kRunning, true},
    {"W", SessionStatus::kWaiting, true}
}};

inline std::string_view letterOfSession(const Pet& pet, int32_t id) {
  for (const Session& session : pet.sessions) {
    if (session.id != id) continue;
    for (const SessionLetter& each : kSessionLetters) {
      if (each.status == session.status && each.celebrated == session.celebrated) return each.letter;
    }
  }
  return "i";
}

// Every session's number must be below `MAX_SESSIONS`.
inline void writeSessions(Text<kMaxSessions>& letters, const Pet& pet) {
  int32_t last = -1;
  for (const Session& session : pet.sessions) last = maxOf(last, session.id);
  for (int32_t id = 0; id <= last; ++id) letters.append(letterOfSession(pet, id));
}

inline void readSessions(Pet& pet, const Text<kMaxSessions>& letters) {
  Text<kMostLetters> known = {};
  for (const SessionLetter& each : kSessionLetters) known.append(each.letter);
  pet.sessions.clear();
  for (int32_t id = 0; id < letters.length(); ++id) {
    for (int32_t index = 0; index < known.length(); ++index) {
      const SessionLetter& each = kSessionLetters[index];
      if (known.byteAt(index) == letters.byteAt(id)) pet.sessions.push(Session{id, each.status, each.celebrated});
    }
  }
}

}  // namespace twinpet
