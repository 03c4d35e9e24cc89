// The pet's settings and the weather's, between the link and the storage. shared/protocol/edits.ts has the rule.
#pragma once

#include "generated/spec/settings.h"

namespace twinpet::app {

struct Device;

// Takes the desktop's settings, but for those that the owner has edited here.
void followSettings(Device& device, Settings& theirs);
// Sends what the desktop has yet to store, when that is due.
void offerSettingEdits(Device& device);

}  // namespace twinpet::app
