// Generated from shared/spec/tunes.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/spec/events.h"
#include "generated/spec/settings.h"
#include "runtime/runtime.h"

namespace twinpet {

enum class Tune : uint8_t {kNone, kSample, kPat, kEat, kPlay, kDone, kFailed, kNeeded};

template <>
struct Words<Tune> {
  static constexpr std::string_view kNames[] = {"none", "sample", "pat", "eat", "play", "done", "failed", "needed"};
};

inline constexpr auto kTuneWords = everyWord<Tune>();

struct Note {
  int32_t hertz;
  int32_t lengthMs;
};

inline constexpr int32_t kNoteGapMs = 20;

inline constexpr Array<Note, 1> kTunesSample = {{{1319, 80}}};

inline constexpr Array<Note, 2> kTunesPat = {{{1319, 60}, {1760, 90}}};

inline constexpr Array<Note, 4> kTunesEat = {{{784, 50}, {659, 50}, {784, 50}, {1047, 100}}};

inline constexpr Array<Note, 4> kTunesPlay = {{{1047, 60}, {1568, 60}, {1319, 60}, {1760, 100}}};

inline constexpr Array<Note, 4> kTunesDone = {{{1047, 80}, {1319, 80}, {1568, 80}, {2093, 220}}};

inline constexpr Array<Note, 2> kTunesFailed = {{{659, 120}, {523, 220}}};

inline constexpr Array<Note, 3> kTunesNeeded = {{{1568, 100}, {1175, 100}, {1568, 180}}};

// In C major, and high enough for a speaker the size of a coin.
inline constexpr EnumMap<Tune, Span<const Note>> kTunes = {{
    {}, kTunesSample, kTunesPat, kTunesEat, kTunesPlay, kTunesDone, kTunesFailed, kTunesNeeded
}};

inline bool maySound(const Settings& settings) { return settings.sound && !settings.doNotDisturb; }

// An agent is heard only when it needs a person or its turn ends. `wasInTurn` is of the event's session.
inline Tune tuneForNews(PetEvent event, bool wasInTurn) {
  if (event == PetEvent::kAsk) return Tune::kNeeded;
  if (event == PetEvent::kTaskDone || (event == PetEvent::kTurnEnd && wasInTurn)) return Tune::kDone;
  return event == PetEvent::kTurnFail || event == PetEvent::kTaskFail ? Tune::kFailed : Tune::kNone;
}

// The device also answers a touch.
inline Tune tuneForTouch(PetEvent event) {
  if (event == PetEvent::kPet) return Tune::kPat;
  if (event == PetEvent::kFeed) return Tune::kEat;
  return event == PetEvent::kPlay ? Tune::kPlay : Tune::kNone;
}

}  // namespace twinpet
