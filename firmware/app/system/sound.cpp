#include "app/system/sound.h"

#include "app/board.h"

namespace twinpet::app {

void Sound::play(Tune tune) {
  if (tune == Tune::kNone) return;
  tune_ = tune;
  next_ = 0;
  dueInMs_ = 0;
}

void Sound::poll(const Config& config, int32_t elapsedMs) {
  const Preferences& preferences = config.preferences;
  const bool isSilenced =
      preferences.mute || preferences.volume == 0 || !config.settings.sound || config.settings.doNotDisturb;
  if (isSilenced) tune_ = Tune::kNone;
  dueInMs_ = maxOf(dueInMs_ - elapsedMs, 0);
  if (dueInMs_ > 0 || next_ >= kTunes[tune_].length()) return;
  const Note& note = kTunes[tune_][next_++];
  board::playTone(note.hertz, note.lengthMs, preferences.volume);
  dueInMs_ = note.lengthMs + kNoteGapMs;
}

}  // namespace twinpet::app
