// Generated from shared/device/sound.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/spec/preferences.h"
#include "generated/spec/settings.h"
#include "generated/spec/tunes.h"
#include "runtime/runtime.h"

namespace twinpet {

// Steps through a tune, starting each note as the one before ends.
class Sound {
 public:
  void play(Tune tune);
  OptionalRef<const Note> poll(const Settings& settings, const Preferences& preferences, int32_t elapsedMs);

 private:
  Tune tune_ = Tune::kNone;
  int32_t next_ = 0;
  int32_t dueInMs_ = 0;
};

// In place of any other. `none` leaves that one alone.
inline void Sound::play(Tune tune) {
  if (tune == Tune::kNone) return;
  tune_ = tune;
  next_ = 0;
  dueInMs_ = 0;
}

// The note to start now, if one is due.
inline OptionalRef<const Note> Sound::poll(
    const Settings& settings, const Preferences& preferences, int32_t elapsedMs) {
  if (!maySound(settings) || preferences.mute || preferences.volume == 0) tune_ = Tune::kNone;
  dueInMs_ = maxOf(dueInMs_ - elapsedMs, 0);
  if (dueInMs_ > 0 || next_ >= kTunes[tune_].length()) return std::nullopt;
  const Note& note = kTunes[tune_][next_];
  ++next_;
  dueInMs_ = note.lengthMs + kNoteGapMs;
  return note;
}

}  // namespace twinpet
