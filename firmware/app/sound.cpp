#include "app/sound.h"

#include "app/board.h"

namespace twinpet::app {
namespace {

// In C major, and high enough for a speaker the size of a coin.
constexpr Array<Note, 2> kPatTune = {{{1319, 60}, {1760, 90}}};
constexpr Array<Note, 4> kEatTune = {{{784, 50}, {659, 50}, {784, 50}, {1047, 100}}};
constexpr Array<Note, 4> kPlayTune = {{{1047, 60}, {1568, 60}, {1319, 60}, {1760, 100}}};
constexpr Array<Note, 4> kCelebrateTune = {{{1047, 80}, {1319, 80}, {1568, 80}, {2093, 220}}};
constexpr Array<Note, 2> kErrorTune = {{{659, 120}, {523, 220}}};
constexpr Array<Note, 3> kWaitTune = {{{1568, 100}, {1175, 100}, {1568, 180}}};
constexpr Array<Note, 1> kSampleTune = {{{1319, 80}}};
constexpr int32_t kNoteGapMs = 20;

Span<const Note> tuneFor(State state) {
  switch (state) {
    case State::kEat:
      return kEatTune;
    case State::kPlay:
      return kPlayTune;
    case State::kCelebrate:
      return kCelebrateTune;
    case State::kError:
      return kErrorTune;
    case State::kWait:
      return kWaitTune;
    default:
      return {};
  }
}

}  // namespace

void Sound::poll(const Pet& pet, const Config& config, int32_t elapsedMs) {
  dueInMs_ = maxOf(dueInMs_ - elapsedMs, 0);
  if (pet.windowMs[Window::kHearts] > lastHeartsMs_) play(kPatTune);
  if (pet.state != lastState_) play(tuneFor(pet.state));
  lastHeartsMs_ = pet.windowMs[Window::kHearts];
  lastState_ = pet.state;

  const Preferences& preferences = config.preferences;
  if (preferences.mute || preferences.volume == 0 || !config.settings.sound) tune_ = {};
  if (dueInMs_ > 0 || next_ >= tune_.length()) return;
  const Note& note = tune_[next_++];
  board::playTone(note.hertz, note.lengthMs, preferences.volume);
  dueInMs_ = note.lengthMs + kNoteGapMs;
}

void Sound::playSample() { play(kSampleTune); }

void Sound::play(Span<const Note> tune) {
  if (tune.length() == 0) return;
  tune_ = tune;
  next_ = 0;
  dueInMs_ = 0;
}

}  // namespace twinpet::app
