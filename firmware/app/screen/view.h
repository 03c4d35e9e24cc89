#pragma once

#include "generated/screens/view.h"

namespace twinpet::app {

struct Device;

// It points into the device, so it is good only until that changes.
View viewOf(Device& device);

}  // namespace twinpet::app
