#pragma once

#include <optional>
#include <string_view>

#include "runtime/writer.h"

namespace twinpet::app {

// Reads an IPv4 address such as 192.0.2.7. Names are not looked up, since that would block.
inline std::optional<uint32_t> parseAddress(std::string_view text) {
  uint32_t address = 0;
  for (int32_t part = 0; part < 4; ++part) {
    if (part > 0) {
      if (text.empty() || text[0] != '.') return std::nullopt;
      text.remove_prefix(1);
    }
    const size_t before = text.size();
    uint32_t value = 0;
    for (; !text.empty() && text[0] >= '0' && text[0] <= '9' && value <= 255; text.remove_prefix(1)) {
      value = value * 10 + (text[0] - '0');
    }
    if (text.size() == before || value > 255) return std::nullopt;
    address = (address << 8) | value;
  }
  if (!text.empty()) return std::nullopt;
  return address;
}

inline void putAddress(Writer& out, uint32_t address) {
  for (int32_t shift = 24; shift >= 0; shift -= 8) {
    out.putNumber(static_cast<int32_t>((address >> shift) & 0xff));
    if (shift > 0) out.put('.');
  }
}

}  // namespace twinpet::app
