#pragma once

#include "generated/screens/actions.h"

namespace twinpet::app {

struct Device;

Outcome perform(Device& device, const Action& action);

}  // namespace twinpet::app
