// Generated from shared/spec/growth.ts by `npm run gen`. Do not edit.
// The rules of the growth ledger. They are not configurable, and nothing is ever taken away.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kTaskExperience = 10;
inline constexpr int32_t kNewSessionExperience = 5;
inline constexpr int32_t kResumedSessionExperience = 2;
inline constexpr int32_t kTurnExperience = 1;

inline constexpr int32_t kMaxMemories = 8;

// A longer gap between two ticks means that the computer was suspended, which is not company.
inline constexpr int32_t kSuspendedAfterMs = 10'000;

// The experience at which a level begins.
inline int32_t experienceFor(int32_t level) { return 25 * level * (level - 1); }

// What the ledger counts towards titles.
enum class Tally : uint8_t {kTasks, kSessions, kFailures, kCompanyMinutes};

template <>
struct Words<Tally> {
  static constexpr std::string_view kNames[] = {"tasks", "sessions", "failures", "companyMinutes"};
};

enum class Title : uint8_t {kFirstTask, kHelper, kVeteran, kRegular, kUndaunted, kCompanion};

template <>
struct Words<Title> {
  static constexpr std::string_view kNames[] = {
      "first-task", "helper", "veteran", "regular", "undaunted", "companion"
  };
};

inline constexpr auto kTitles = everyWord<Title>();

struct TitleRule {
  Tally tally;
  int32_t reaches;
};

inline constexpr EnumMap<Title, TitleRule> kTitleRules = {{
    /*first-task=*/{Tally::kTasks, 1},
    /*helper=*/{Tally::kTasks, 20},
    /*veteran=*/{Tally::kTasks, 100},
    /*regular=*/{Tally::kSessions, 10},
    /*undaunted=*/{Tally::kFailures, 5},
    /*companion=*/{Tally::kCompanyMinutes, 6 * 60}
}};

}  // namespace twinpet
