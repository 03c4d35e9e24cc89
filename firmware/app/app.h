// The portable firmware. A board calls `start`, which forgets all that is not stored, and then `tick` every few
// milliseconds.
#pragma once

namespace twinpet::app {

void start();
void tick();

}  // namespace twinpet::app
