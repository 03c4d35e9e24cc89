// Generated from shared/protocol/motion-messages.ts by `npm run gen`. Do not edit.
// What the two platforms tell each other of motions. A list is as hex-list.ts writes it, in 32 bits unless it says otherwise.
#pragma once

#include "generated/motion/act.h"
#include "generated/motion/dance.h"
#include "generated/motion/decisions.h"
#include "generated/motion/scene.h"
#include "generated/spec/motions.h"
#include "runtime/schema.h"

namespace twinpet {

inline constexpr int32_t kLoadedDigits = 8 * kMaxLoaded;
inline constexpr int32_t kUnloadedDigits = 8 * kMaxLoadedFiles;

// The scene, as far as it concerns the pet. The device forgets every file that it does not name.
struct SceneMessage {
  Text<232> loaded{};
  // Other files of the library, as many as make `MAX_LOADED_FILES` in all.
  Text<192> unloaded{};
  int32_t defaultMotion{};
  int32_t chosen{};
  bool isPinned{};
  // The number of the last `decision` that has gone into it.
  std::optional<int32_t> heard{};
};

template <>
struct Schema<SceneMessage> {
  static constexpr int32_t kLongestBytes = 526;
  static constexpr int32_t kFieldCount = 6;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(TextField{{"loaded", Presence::kRequired}, /*secret=*/false, /*plain=*/true}, record.loaded);
    visit(TextField{{"unloaded", Presence::kRequired}, /*secret=*/false, /*plain=*/true}, record.unloaded);
    visit(
        NumberField{{"default", Presence::kRequired}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse},
        record.defaultMotion);
    visit(
        NumberField{{"chosen", Presence::kRequired}, -1, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.chosen);
    visit(FlagField{{"pinned", Presence::kRequired}}, record.isPinned);
    visit(NumberField{{"heard", Presence::kMayMiss}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.heard);
  }
};

inline constexpr int32_t kLayerWords = 3;
inline constexpr int32_t kLayersDigits = 8 * kLayerWords * kMaxLayers;
inline constexpr int32_t kOffsetBytes = 2;
inline constexpr int32_t kOffsetsDigits = 2 * kOffsetBytes * kOffsetCount;

// One motion, with the pet's settings for it. A dance is known by its checksum.
struct MotionMessage {
  int32_t motion{};
  // These settings are the copy that the pet has pinned.
  bool isPinned = false;
  Text<39> name{};
  int32_t dance = 0;
  int32_t lengthMs{};
  int32_t speed = 100;
  // For each layer its dance, its weight, and its mask's place in `MASKS`.
  Text<72> layers{};
  // Degrees about x, y and z for each of `BONES`, in 16 bits. Empty if there are none.
  Text<228> offsets{};
};

template <>
struct Schema<MotionMessage> {
  static constexpr int32_t kLongestBytes = 656;
  static constexpr int32_t kFieldCount = 8;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(
        NumberField{{"motion", Presence::kRequired}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.motion);
    visit(FlagField{{"pinned", Presence::kMayMiss}}, record.isPinned);
    visit(TextField{{"name", Presence::kMayMiss}, /*secret=*/false, /*plain=*/false}, record.name);
    visit(NumberField{{"dance", Presence::kMayMiss}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.dance);
    visit(
        NumberField{{"lengthMs", Presence::kRequired}, 1, 86400000, /*decimals=*/0, Outside::kRefuse},
        record.lengthMs);
    visit(NumberField{{"speed", Presence::kMayMiss}, 25, 200, /*decimals=*/0, Outside::kRefuse}, record.speed);
    visit(TextField{{"layers", Presence::kMayMiss}, /*secret=*/false, /*plain=*/true}, record.layers);
    visit(TextField{{"offsets", Presence::kMayMiss}, /*secret=*/false, /*plain=*/true}, record.offsets);
  }
};

// The playhead is told again this often while it runs, since no two clocks agree.
inline constexpr int32_t kPlayheadEveryMs = 2000;

struct PlayheadMessage {
  int32_t motion{};
  int32_t atMs{};
  int32_t lengthMs{};
  int32_t rate{};
  bool isPaused{};
  bool isHandled{};
  // When it stood there, by the `at` of the device's snapshots. So a message that comes late is still right.
  int32_t whenMs{};
};

template <>
struct Schema<PlayheadMessage> {
  static constexpr int32_t kLongestBytes = 118;
  static constexpr int32_t kFieldCount = 7;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(
        NumberField{{"motion", Presence::kRequired}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.motion);
    visit(NumberField{{"atMs", Presence::kRequired}, 0, 86400000, /*decimals=*/0, Outside::kRefuse}, record.atMs);
    visit(
        NumberField{{"lengthMs", Presence::kRequired}, 1, 86400000, /*decimals=*/0, Outside::kRefuse},
        record.lengthMs);
    visit(NumberField{{"rate", Presence::kRequired}, 1, 100000, /*decimals=*/0, Outside::kClamp}, record.rate);
    visit(FlagField{{"paused", Presence::kRequired}}, record.isPaused);
    visit(FlagField{{"handled", Presence::kRequired}}, record.isHandled);
    visit(NumberField{{"when", Presence::kRequired}, 0, 86400000, /*decimals=*/0, Outside::kRefuse}, record.whenMs);
  }
};

// A choice that was made on the device. It is sent in every connection until a `scene` has heard it.
struct DecisionMessage {
  int32_t serial{};
  std::optional<SceneAction> action{};
  int32_t motion{};
};

template <>
struct Schema<DecisionMessage> {
  static constexpr int32_t kLongestBytes = 51;
  static constexpr int32_t kFieldCount = 3;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(NumberField{{"n", Presence::kRequired}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.serial);
    visit(ChoiceField<SceneAction>{{"do", Presence::kMayMiss}, {}, {}, Outside::kIgnore}, record.action);
    visit(
        NumberField{{"motion", Presence::kRequired}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.motion);
  }
};

inline constexpr int32_t kMaxDanceBytes = kDanceHeadBytes + kMaxDanceFrames * kDanceFrameBytes;

// The device asks for a dance, in place of any other.
struct WantMessage {
  int32_t dance{};
  // It has this many bytes already.
  int32_t from{};
};

template <>
struct Schema<WantMessage> {
  static constexpr int32_t kLongestBytes = 35;
  static constexpr int32_t kFieldCount = 2;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(NumberField{{"dance", Presence::kRequired}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.dance);
    visit(NumberField{{"from", Presence::kRequired}, 0, 2232074, /*decimals=*/0, Outside::kRefuse}, record.from);
  }
};

// The answer to a `want`. The dance's pieces follow in order, as `steps`.
struct DanceMessage {
  int32_t dance{};
  int32_t from{};
  // The whole length, or 0 if the desktop cannot read it.
  int32_t bytes{};
};

template <>
struct Schema<DanceMessage> {
  static constexpr int32_t kLongestBytes = 51;
  static constexpr int32_t kFieldCount = 3;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(NumberField{{"dance", Presence::kRequired}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.dance);
    visit(NumberField{{"from", Presence::kRequired}, 0, 2232074, /*decimals=*/0, Outside::kRefuse}, record.from);
    visit(NumberField{{"bytes", Presence::kRequired}, 0, 2232074, /*decimals=*/0, Outside::kRefuse}, record.bytes);
  }
};

enum class DanceFault : uint8_t {kNoRoom, kUnstored};

template <>
struct Words<DanceFault> {
  static constexpr std::string_view kNames[] = {"noRoom", "unstored"};
};

inline constexpr auto kDanceFaults = everyWord<DanceFault>();

// The device gives a dance up.
struct DeclineMessage {
  int32_t dance{};
  DanceFault fault{};
};

template <>
struct Schema<DeclineMessage> {
  static constexpr int32_t kLongestBytes = 39;
  static constexpr int32_t kFieldCount = 2;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(NumberField{{"dance", Presence::kRequired}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.dance);
    visit(
        ChoiceField<DanceFault>{{"fault", Presence::kRequired}, {}, DanceFault::kUnstored, Outside::kRefuse},
        record.fault);
  }
};

inline constexpr int32_t kDecisionBytes = 5;
inline constexpr int32_t kDecisionsDigits = 2 * kDecisionBytes * kMaxDecisions;

// What the device stores of its scene.
struct SceneRecord {
  Text<232> loaded{};
  int32_t defaultMotion = 0;
  int32_t chosen = -1;
  bool isPinned = false;
  // Those that the desktop has not heard: each a motion, and a byte for the action's place in `SCENE_ACTIONS`.
  Text<640> decisions{};
  // The number of the first of them, or of the next.
  std::optional<int32_t> serial{};
};

template <>
struct Schema<SceneRecord> {
  static constexpr int32_t kLongestBytes = 971;
  static constexpr int32_t kFieldCount = 6;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(TextField{{"loaded", Presence::kMayMiss}, /*secret=*/false, /*plain=*/true}, record.loaded);
    visit(
        NumberField{{"default", Presence::kMayMiss}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse},
        record.defaultMotion);
    visit(
        NumberField{{"chosen", Presence::kMayMiss}, -1, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.chosen);
    visit(FlagField{{"pinned", Presence::kMayMiss}}, record.isPinned);
    visit(TextField{{"decisions", Presence::kMayMiss}, /*secret=*/false, /*plain=*/true}, record.decisions);
    visit(NumberField{{"n", Presence::kMayMiss}, 0, 2147483647, /*decimals=*/0, Outside::kRefuse}, record.serial);
  }
};

}  // namespace twinpet
