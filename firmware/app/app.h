// The portable firmware. A board calls `start`, which forgets all that is not stored, and then `tick` every few
// milliseconds.
#pragma once

#include <cstdint>

namespace twinpet::app {

void start();
void tick();
// For a board whose screen may be seen late. It changes with what a key would answer, and is 0 while nothing is asked.
int32_t questionId();

}  // namespace twinpet::app
