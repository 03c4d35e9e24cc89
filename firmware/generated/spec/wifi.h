// Generated from shared/spec/wifi.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/spec/network.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kMaxSsidBytes = 32;
inline constexpr int32_t kMaxPasswordBytes = 64;
inline constexpr int32_t kSavedPlaces = 2;

// From the least telling to the most.
enum class JoinFault : uint8_t {kNone, kNotFound, kNoAnswer, kOldSecurity, kEnterprise, kPassword, kNotStored};

template <>
struct Words<JoinFault> {
  static constexpr std::string_view kNames[] = {
      "none", "not-found", "no-answer", "old-security", "enterprise", "password", "not-stored"
  };
};

inline constexpr auto kJoinFaults = everyWord<JoinFault>();

struct NearbyNetwork {
  Text<kMaxSsidBytes> ssid;
  int32_t signalDbm;
  bool isSecured;
  // No password would do.
  bool isUnsupported;
};

// Empty if the place is free.
inline std::string_view savedSsid(const Network& network, int32_t place) {
  return place == 0 ? network.ssid.view() : network.secondSsid.view();
}

// Reads an IPv4 address such as 192.0.2.7, with its first part in the top byte. Looking a name up would block.
inline std::optional<int32_t> parseAddress(std::string_view text) {
  int32_t address = 0;
  int32_t dots = 0;
  int32_t part = 0;
  bool hasDigit = false;
  for (const std::string_view character : js::charactersOf(text)) {
    if (character >= "0" && character <= "9") {
      part = part * 10 + js::codeOf(character) - '0';
      hasDigit = true;
      if (part > 255) return std::nullopt;
    } else {
      if (character != "." || !hasDigit) return std::nullopt;
      address = wrapMul(address, 1 << 8) | part;
      part = 0;
      hasDigit = false;
      ++dots;
    }
  }
  return dots == 3 && hasDigit ? std::optional<int32_t>(wrapMul(address, 1 << 8) | part) : std::nullopt;
}

template <int32_t N>
inline bool isAddress(const Text<N>& text) { return parseAddress(text).has_value(); }

inline Text<15> addressText(int32_t address) {
  return textOf<15>((address >> 24) & 255, ".", (address >> 16) & 255, ".", (address >> 8) & 255, ".", address & 255);
}

}  // namespace twinpet
