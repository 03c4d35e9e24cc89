// Lets the desktop drive the generated C++ step by step. It is not part of the firmware.
#pragma once

#include <string_view>

#include "generated/spec/probe.h"

namespace twinpet::probe {

struct Request {
  int32_t kind;
  Array<int32_t, kProbeArguments> arguments;
  int32_t textBytes;
  Array<char, kMaxProbeTextBytes> text;
};

// The reply stays valid until the next request.
std::string_view answer(const Request& request);

}  // namespace twinpet::probe
