// Generated from shared/protocol/sessions-text.ts by `npm run gen`. Do not edit.
// Sessions as text: one letter for each session number. A session that is not remembered is idle.
#pragma once

#include "generated/pet/pet.h"
#include "generated/pet/sessions.h"
#include "generated/spec/limits.h"
#include "runtime/runtime.h"

namespace twinpet {

struct SessionLetter {
  std::string_view letter;
  SessionStatus status;
  bool celebrated;
};

inline constexpr Array<SessionLetter, 5> kSessionLetters = {{
    {"r", SessionStatus::kRunning, false},
    {"w", SessionStatus::kWaiting, false},
    {"I", SessionStatus::kIdle, true},
    {"R", SessionStatus::kRunning, true},
    {"W", SessionStatus::kWaiting, true}
}};

inline std::string_view letterOfSession(const Pet& pet, int32_t id) {
  OptionalRef<const Session> session = findSession(pet, id);
  if (!session.has_value()) return "i";
  const Session& session2 = *session;
  const SessionStatus status = session2.status;
  const bool celebrated = session2.celebrated;
  return js::find(
      kSessionLetters,
      [&](const SessionLetter& each) { return each.status == status && each.celebrated == celebrated; }).has_value()
      ? js::find(
          kSessionLetters,
          [&](const SessionLetter& each) { return each.status == status && each.celebrated == celebrated; })->letter
      : "i";
}

// Every session's number must be below `MAX_SESSIONS`.
inline void writeSessions(Text<kMaxSessions>& letters, const Pet& pet) {
  int32_t last = -1;
  for (const Session& session : pet.sessions) last = maxOf(last, session.id);
  for (int32_t id = 0; id <= last; ++id) letters.append(letterOfSession(pet, id));
}

inline void readSessions(Pet& pet, const Text<kMaxSessions>& letters) {
  pet.sessions.clear();
  for (int32_t id = 0; id < letters.length(); ++id) {
    const std::string_view letter = js::charAt(letters, id);
    OptionalRef<const SessionLetter> known = js::find(
        kSessionLetters, [&](const SessionLetter& each) { return each.letter == letter; });
    if (known.has_value()) pet.sessions.push(Session{id, known->status, known->celebrated});
  }
}

}  // namespace twinpet
