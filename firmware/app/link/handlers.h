#pragma once

#include <string_view>

#include "generated/protocol/message_table.h"

namespace twinpet::app {

struct Device;

// Acts on a message of the paired desktop.
void handleMessage(Device& device, MessageKind kind, std::string_view message);

}  // namespace twinpet::app
