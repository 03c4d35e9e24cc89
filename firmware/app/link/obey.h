#pragma once

#include "app/link/settings_sync.h"
#include "generated/spec/messages.h"

namespace twinpet::app {

// Acts on a message of the paired desktop. One whose body cannot be read comes from a later release, and is skipped.
void obey(Device& device, SettingsSync& settings, MessageKind kind, std::string_view message);

}  // namespace twinpet::app
