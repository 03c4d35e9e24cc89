// Generated from shared/spec/motions.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/schema.h"

namespace twinpet {

// The motions that are made by code. A motion is known by a number: theirs are their places here, and files have higher ones.
enum class Procedural : uint8_t {kNone, kIdle, kAutodance, kGesture, kExpression};

template <>
struct Words<Procedural> {
  static constexpr std::string_view kNames[] = {"none", "idle", "autodance", "gesture", "expression"};
};

inline constexpr auto kProcedurals = everyWord<Procedural>();

inline constexpr int32_t kNoneMotion = 0;
inline constexpr int32_t kProceduralCount = 5;

// One pass of each, at its usual speed.
inline constexpr EnumMap<Procedural, int32_t> kProceduralMs = {{
    /*none=*/4000,
    /*idle=*/4000,
    /*autodance=*/16'000,
    /*gesture=*/12'000,
    /*expression=*/12'000
}};

// With no music, `autodance` keeps this beat.
inline constexpr int32_t kOwnBpm = 120;
inline constexpr int32_t kBeatMs = 500;

inline constexpr int32_t kMaxCharacters = 4;
inline constexpr int32_t kMaxLoadedFiles = 24;
inline constexpr int32_t kMaxLoaded = kMaxLoadedFiles + kProceduralCount;
inline constexpr int32_t kMaxLayers = 3;
// Of a name, as the device has it.
inline constexpr int32_t kMotionNameBytes = 39;

// In percent.
inline constexpr int32_t kSlowestSpeed = 25;
inline constexpr int32_t kUsualSpeed = 100;
inline constexpr int32_t kFastestSpeed = 200;

enum class Mask : uint8_t {kWhole, kUpper, kLower, kFace};

template <>
struct Words<Mask> {
  static constexpr std::string_view kNames[] = {"whole", "upper", "lower", "face"};
};

inline constexpr auto kMasks = everyWord<Mask>();

// All that the engine knows of motions.
struct CueMessage {
  // The slot plays something other than `none` or `idle`.
  bool occupied{};
  // Music plays, or the stage is open.
  bool watched{};
  // Starts `perform` for this long, or ends it with 0.
  std::optional<int32_t> performMs{};
};

template <>
struct Schema<CueMessage> {
  static constexpr int32_t kLongestBytes = 55;
  static constexpr int32_t kFieldCount = 3;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(FlagField{{"occupied", Presence::kRequired}}, record.occupied);
    visit(FlagField{{"watched", Presence::kRequired}}, record.watched);
    visit(
        NumberField{{"performMs", Presence::kMayMiss}, 0, 86400000, /*decimals=*/0, Outside::kRefuse},
        record.performMs);
  }
};

}  // namespace twinpet
