// Generated from shared/pet/ledger.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/spec/growth.h"
#include "runtime/runtime.h"

namespace twinpet {

enum class MemoryKind : uint8_t {kTask, kFailure, kLevel, kTitle};

template <>
struct Words<MemoryKind> {
  static constexpr std::string_view kNames[] = {"task", "failure", "level", "title"};
};

// Something worth remembering, with its time in minutes since 1970.
struct Memory {
  MemoryKind kind;
  int32_t minute;
  int32_t count;
  int32_t level;
  Title title;

  static constexpr Memory makeTask(int32_t minute, int32_t count) {
    return {MemoryKind::kTask, minute, count, {}, {}};
  }
  static constexpr Memory makeFailure(int32_t minute) {
    return {MemoryKind::kFailure, minute, {}, {}, {}};
  }
  static constexpr Memory makeLevel(int32_t minute, int32_t level) {
    return {MemoryKind::kLevel, minute, {}, level, {}};
  }
  static constexpr Memory makeTitle(int32_t minute, Title title) {
    return {MemoryKind::kTitle, minute, {}, {}, title};
  }
};

inline constexpr int32_t kMaxTitles = kTitles.length();

struct Ledger {
  int32_t experience;
  int32_t level;
  EnumMap<Tally, int32_t> tallies;
  // Company that does not yet make a whole minute.
  int32_t companyMs;
  // In the order that they were earned.
  List<Title, kMaxTitles> titles;
  // The latest, oldest first.
  List<Memory, kMaxMemories> memories;
};

// Counts stop here, centuries away, so that none can overflow.
inline constexpr int32_t kMostCounted = 1'000'000'000;

inline Ledger newLedger() {
  return {
      /*experience=*/0,
      /*level=*/1,
      /*tallies=*/{{/*tasks=*/0, /*sessions=*/0, /*failures=*/0, /*companyMinutes=*/0}},
      /*companyMs=*/0,
      /*titles=*/{},
      /*memories=*/{}
  };
}

inline void earn(Ledger& ledger, int32_t experience) {
  ledger.experience = minOf(ledger.experience + experience, kMostCounted);
}

inline void countOne(Ledger& ledger, Tally tally) {
  ledger.tallies[tally] = minOf(ledger.tallies[tally] + 1, kMostCounted);
}

inline void remember(Ledger& ledger, const Memory& memory) {
  if (ledger.memories.isFull()) ledger.memories.removeAt(0);
  ledger.memories.push(memory);
}

// Awards the levels and titles that are due, and says whether there were any.
inline bool promote(Ledger& ledger, int32_t minute) {
  bool promoted = false;
  while (ledger.experience >= experienceFor(ledger.level + 1)) {
    ++ledger.level;
    remember(ledger, Memory::makeLevel(minute, ledger.level));
    promoted = true;
  }
  for (const Title title : kTitles) {
    const TitleRule& rule = kTitleRules[title];
    if (ledger.tallies[rule.tally] < rule.reaches || js::includes(ledger.titles, title)) continue;
    ledger.titles.push(title);
    remember(ledger, Memory::makeTitle(minute, title));
    promoted = true;
  }
  return promoted;
}

}  // namespace twinpet
