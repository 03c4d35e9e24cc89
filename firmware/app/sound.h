#pragma once

#include "app/config.h"
#include "generated/pet/pet.h"

namespace twinpet::app {

struct Note {
  int16_t hertz;
  int16_t lengthMs;
};

// Plays a short tune when something happens to the pet, starting each note as the one before ends.
class Sound {
 public:
  void poll(const Pet& pet, const Config& config, int32_t elapsedMs);
  // One note, to judge the volume by.
  void playSample();

 private:
  void play(Span<const Note> tune);

  Span<const Note> tune_;
  int32_t next_ = 0;
  int32_t dueInMs_ = 0;
  State lastState_ = State::kIdle;
  int32_t lastHeartsMs_ = 0;
};

}  // namespace twinpet::app
