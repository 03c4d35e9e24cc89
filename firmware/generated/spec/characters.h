// Generated from shared/spec/characters.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// The characters that are built into both platforms. The first is the default.
enum class CharacterId : uint8_t {kLobster, kWhale};

template <>
struct Words<CharacterId> {
  static constexpr std::string_view kNames[] = {"lobster", "whale"};
};

inline constexpr auto kCharacterIds = everyWord<CharacterId>();

inline constexpr EnumMap<CharacterId, std::string_view> kCharacterNames = {{"Lobster", "Whale"}};

inline constexpr int32_t kMaxCharacterIdBytes = 32;
inline constexpr int32_t kMaxNameBytes = 48;
// The most that the device stores of a character that is not built in.
inline constexpr int32_t kMaxDevicePackBytes = 720'000;

// How a sprite character's sheet is played. Packs store these by position, so new ones go last.
enum class Playback : uint8_t {kLoop, kPingpong, kOnce, kBlink};

template <>
struct Words<Playback> {
  static constexpr std::string_view kNames[] = {"loop", "pingpong", "once", "blink"};
};

inline constexpr auto kPlaybacks = everyWord<Playback>();

// Movements of a whole sprite. These too are stored by position.
enum class SpriteMotion : uint8_t {kNone, kBob, kWiggle, kSquash, kShake, kSigh, kHop, kTilt, kFloat, kWave};

template <>
struct Words<SpriteMotion> {
  static constexpr std::string_view kNames[] = {
      "none", "bob", "wiggle", "squash", "shake", "sigh", "hop", "tilt", "float", "wave"
  };
};

inline constexpr auto kSpriteMotions = everyWord<SpriteMotion>();

}  // namespace twinpet
