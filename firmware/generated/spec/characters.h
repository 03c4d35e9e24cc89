// Generated from shared/spec/characters.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// The characters that are built into both bodies. The first is the default.
enum class CharacterId : uint8_t {kLobster};

template <>
struct Words<CharacterId> {
  static constexpr std::string_view kNames[] = {"lobster"};
};

inline constexpr auto kCharacterIds = everyWord<CharacterId>();

}  // namespace twinpet
