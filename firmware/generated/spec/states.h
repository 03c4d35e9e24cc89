// Generated from shared/spec/states.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// Everything the pet can be seen doing. `table.ts` says when. Sprite packs go by position, so new ones go last.
enum class State : uint8_t {
    kIdle, kWalk, kStretch, kLook, kSleep, kWake, kJoy, kEat, kPlay, kDrag, kWelcome, kThink, kWorking, kWait, kTalk,
    kCelebrate, kError, kDisappointed, kPerform
};

template <>
struct Words<State> {
  static constexpr std::string_view kNames[] = {
      "idle", "walk", "stretch", "look", "sleep", "wake", "joy", "eat", "play", "drag", "welcome", "think", "working",
      "wait", "talk", "celebrate", "error", "disappointed", "perform"
  };
};

inline constexpr auto kStates = everyWord<State>();

// The six states that the ClawPuter protocol knows.
enum class CoarseState : uint8_t {kIdle, kHappy, kSleep, kTalk, kStretch, kLook};

template <>
struct Words<CoarseState> {
  static constexpr std::string_view kNames[] = {"idle", "happy", "sleep", "talk", "stretch", "look"};
};

inline constexpr auto kCoarseStates = everyWord<CoarseState>();

// What a receiver that knows only the coarse states shows.
inline constexpr EnumMap<State, CoarseState> kCoarseStateOf = {{
    /*idle=*/CoarseState::kIdle,
    /*walk=*/CoarseState::kIdle,
    /*stretch=*/CoarseState::kStretch,
    /*look=*/CoarseState::kLook,
    /*sleep=*/CoarseState::kSleep,
    /*wake=*/CoarseState::kStretch,
    /*joy=*/CoarseState::kHappy,
    /*eat=*/CoarseState::kHappy,
    /*play=*/CoarseState::kHappy,
    /*drag=*/CoarseState::kIdle,
    /*welcome=*/CoarseState::kHappy,
    /*think=*/CoarseState::kIdle,
    /*working=*/CoarseState::kIdle,
    /*wait=*/CoarseState::kLook,
    /*talk=*/CoarseState::kTalk,
    /*celebrate=*/CoarseState::kHappy,
    /*error=*/CoarseState::kIdle,
    /*disappointed=*/CoarseState::kIdle,
    /*perform=*/CoarseState::kHappy
}};

// What we show for a sender that knows only the coarse states.
inline constexpr EnumMap<CoarseState, State> kStateOfCoarse = {{
    /*idle=*/State::kIdle,
    /*happy=*/State::kJoy,
    /*sleep=*/State::kSleep,
    /*talk=*/State::kTalk,
    /*stretch=*/State::kStretch,
    /*look=*/State::kLook
}};

enum class Facing : uint8_t {kRight, kLeft};

template <>
struct Words<Facing> {
  static constexpr std::string_view kNames[] = {"right", "left"};
};

inline constexpr auto kFacings = everyWord<Facing>();

// What a sprite character shows if it has no sheet for a state. One that stands for itself must have a sheet.
inline constexpr EnumMap<State, State> kStandInFor = {{
    /*idle=*/State::kIdle,
    /*walk=*/State::kWalk,
    /*stretch=*/State::kJoy,
    /*look=*/State::kIdle,
    /*sleep=*/State::kSleep,
    /*wake=*/State::kWake,
    /*joy=*/State::kJoy,
    /*eat=*/State::kEat,
    /*play=*/State::kPlay,
    /*drag=*/State::kDrag,
    /*welcome=*/State::kWelcome,
    /*think=*/State::kThink,
    /*working=*/State::kWorking,
    /*wait=*/State::kWait,
    /*talk=*/State::kWelcome,
    /*celebrate=*/State::kCelebrate,
    /*error=*/State::kError,
    /*disappointed=*/State::kDisappointed,
    /*perform=*/State::kIdle
}};

}  // namespace twinpet
