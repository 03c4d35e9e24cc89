#pragma once

#include "app/device.h"

namespace twinpet::app {

// Runs one line of the serial console.
void runCommand(Device& device, std::string_view line);

}  // namespace twinpet::app
