#pragma once

#include <string_view>

#include "generated/protocol/messages.h"

namespace twinpet::app {

struct Device;

// Acts on a message of the paired desktop. One whose body cannot be read comes from a later release, and is skipped.
void obey(Device& device, MessageKind kind, std::string_view message);

}  // namespace twinpet::app
