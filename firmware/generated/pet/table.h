// Generated from shared/pet/table.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/pet/pet.h"
#include "generated/spec/states.h"
#include "runtime/runtime.h"

namespace twinpet {

// A reaction answers something that happened. It shows on the desktop even over a device that cannot know of it.
enum class RowKind : uint8_t {kReaction, kPastime};

template <>
struct Words<RowKind> {
  static constexpr std::string_view kNames[] = {"reaction", "pastime"};
};

struct Row {
  State state;
  RowKind kind;
  Predicate<bool(const Pet&)> holds;
};

// The one place that decides what the pet does. Rows are tried in order on every tick; the first that holds wins.
inline constexpr Array<Row, 21> kTable = {{
    // The pet is being dragged.
    {State::kDrag, RowKind::kReaction, [](const Pet& pet) { return pet.dragged; }},
    // It has just been put down.
    {State::kIdle, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kPutDown); }},

    // A task, a request or a turn has just failed.
    {State::kError, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kError); }},
    // A failure has just shown as `error`.
    {State::kDisappointed, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kDisappointed); }},
    // A new session has just started.
    {State::kWelcome, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kWelcome); }},
    // A task is done, or the pet has a new level or title.
    {State::kCelebrate, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kCelebrate); }},

    // It has just been fed.
    {State::kEat, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kEat); }},
    // It has just been played with.
    {State::kPlay, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kPlay); }},
    // It has just left sleep.
    {State::kWake, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kWake); }},

    // Any session waits for the user.
    {State::kWait, RowKind::kReaction, [](const Pet& pet) { return anySession(pet, SessionStatus::kWaiting); }},
    // A chat reply is arriving.
    {State::kTalk, RowKind::kReaction, [](const Pet& pet) { return pet.talking; }},
    // A session has just finished a turn.
    {State::kCelebrate, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kTurnDone); }},
    // A motion that has just been chosen or played runs once through.
    {State::kPerform, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kPerform); }},
    // A session runs, and a short spell of work has begun at random, whatever the agent's tools are doing.
    {State::kWorking, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kInterlude); }},
    // Any session runs.
    {State::kThink, RowKind::kReaction, [](const Pet& pet) { return anySession(pet, SessionStatus::kRunning); }},
    // It has just been petted, or has finished eating or playing.
    {State::kJoy, RowKind::kReaction, [](const Pet& pet) { return isRunning(pet, Timer::kJoy); }},

    // The sleep time has passed with no touch, no event, and no session running or waiting.
    {State::kSleep, RowKind::kPastime, [](const Pet& pet) { return isSleepy(pet); }},
    // It strolls, follows the pointer, or is steered by the arrow keys.
    {State::kWalk, RowKind::kPastime, [](const Pet& pet) { return isRunning(pet, Timer::kStroll) || pet.led; }},
    // It stretches, which it does now and then when left alone.
    {State::kStretch, RowKind::kPastime, [](const Pet& pet) { return isRunning(pet, Timer::kStretch); }},
    // It looks around, which it also does when left alone.
    {State::kLook, RowKind::kPastime, [](const Pet& pet) { return isRunning(pet, Timer::kLook); }},
    // Always.
    {State::kIdle, RowKind::kPastime, [](const Pet&) { return true; }}
}};

}  // namespace twinpet
