// Generated from shared/spec/notices.ts by `npm run gen`. Do not edit.
// The words and limits of cards, the list of sessions and the ledger.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// A key or a click this soon after a question has appeared, or a row has moved, was meant for something else.
inline constexpr int32_t kCardGuardMs = 400;

// The most of a card's text that the device can hold. The text is a title, a line feed and a body.
inline constexpr int32_t kMaxCardBytes = 6144;
inline constexpr int32_t kMaxGrowthBytes = 1024;
inline constexpr int32_t kMaxListedSessions = 24;

inline constexpr int32_t kNoCard = 0;

enum class Answer : uint8_t {kAllow, kAlways, kDeny};

template <>
struct Words<Answer> {
  static constexpr std::string_view kNames[] = {"allow", "always", "deny"};
};

inline constexpr auto kAnswers = everyWord<Answer>();

// The most urgent first. `failed` and `done` are idle sessions whose last turn nobody has looked at.
enum class SessionMark : uint8_t {kWaiting, kFailed, kDone, kRunning, kIdle};

template <>
struct Words<SessionMark> {
  static constexpr std::string_view kNames[] = {"waiting", "failed", "done", "running", "idle"};
};

inline constexpr auto kSessionMarks = everyWord<SessionMark>();

inline constexpr int32_t kMaxSuffixBytes = 5;
inline constexpr int32_t kMaxAgentBytes = 12;
inline constexpr int32_t kLongestAgeS = 99 * 86'400;

// Whether a session stays in sight without being asked for.
inline bool wantsAttention(SessionMark mark) { return mark != SessionMark::kRunning && mark != SessionMark::kIdle; }

}  // namespace twinpet
