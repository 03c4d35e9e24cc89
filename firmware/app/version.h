#pragma once

#include <string_view>

namespace twinpet::app {

// The same as in package.json.
inline constexpr std::string_view kFirmwareVersion = "0.1.0";

}  // namespace twinpet::app
