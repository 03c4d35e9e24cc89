#pragma once

#include "app/storage/config.h"
#include "generated/spec/tunes.h"

namespace twinpet::app {

// Plays a tune, starting each note as the one before ends.
class Sound {
 public:
  // In place of any other. `kNone` leaves that one alone.
  void play(Tune tune);
  void poll(const Config& config, int32_t elapsedMs);

 private:
  Tune tune_ = Tune::kNone;
  int32_t next_ = 0;
  int32_t dueInMs_ = 0;
};

}  // namespace twinpet::app
