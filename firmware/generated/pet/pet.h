// Generated from shared/pet/pet.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/pet/random.h"
#include "generated/spec/limits.h"
#include "generated/spec/settings.h"
#include "generated/spec/states.h"
#include "runtime/runtime.h"

namespace twinpet {

// Which platform runs this pet. They differ only in their sleep times.
enum class Platform : uint8_t {kDevice, kDesktop};

template <>
struct Words<Platform> {
  static constexpr std::string_view kNames[] = {"device", "desktop"};
};

// Stretches of time that run out whether or not a higher row hides them.
enum class Timer : uint8_t {
    kPutDown, kError, kDisappointed, kWelcome, kCelebrate, kEat, kPlay, kWake, kTurnDone, kInterlude, kJoy, kStroll,
    kStretch, kLook, kHearts, kPerform
};

template <>
struct Words<Timer> {
  static constexpr std::string_view kNames[] = {
      "putDown", "error", "disappointed", "welcome", "celebrate", "eat", "play", "wake", "turnDone", "interlude",
      "joy", "stroll", "stretch", "look", "hearts", "perform"
  };
};

inline constexpr auto kTimers = everyWord<Timer>();

// Things that the pet does by itself, each after a random wait.
enum class Habit : uint8_t {kInterlude, kStroll, kFidget, kTurnRound, kBlink};

template <>
struct Words<Habit> {
  static constexpr std::string_view kNames[] = {"interlude", "stroll", "fidget", "turnRound", "blink"};
};

inline constexpr auto kHabits = everyWord<Habit>();

enum class SessionStatus : uint8_t {kIdle, kRunning, kWaiting};

template <>
struct Words<SessionStatus> {
  static constexpr std::string_view kNames[] = {"idle", "running", "waiting"};
};

struct Session {
  int32_t id;
  SessionStatus status;
  // It has reported a task since the celebration that is now open began.
  bool celebrated;
};

// The right and bottom edge of the pet's ground. The unit is so fine that every speed is whole per millisecond.
inline constexpr int32_t kGroundEdge = 100'000;

// The whole pet. Its timers count elapsed time, never the time of day, so it needs no common clock.
struct Pet {
  Platform platform;
  Settings settings;
  Random random;

  // The index of the row of the table that holds.
  int32_t row;
  State state;
  int32_t stateMs;
  // The state before, and how long it lasted: the picture blends from there.
  State formerState;
  int32_t formerMs;

  // The time left in each timer; 0 once it has run out.
  EnumMap<Timer, int32_t> timerMs;
  // The time until each habit is due; 0 when it is disarmed.
  EnumMap<Habit, int32_t> habitMs;
  // The time since the last touch or event, or the last moment that a session ran or waited.
  int32_t quietMs;
  List<Session, kMaxSessions> sessions;

  bool dragged;
  bool talking;
  // It was woken by a drag or a treat, and `wake` follows once that is over.
  bool owesWake;
  // It follows the pointer or the arrow keys.
  bool led;
  // Its slot plays a motion, for which it stays where it is.
  bool occupied;
  // Music plays or the stage is open, so it stays awake.
  bool watched;

  Facing facing;
  int32_t x;
  int32_t y;
  // The direction of the arrow keys that are held: -1, 0 or 1 on each axis.
  int32_t steerX;
  int32_t steerY;
};

inline bool isRunning(const Pet& pet, Timer timer) { return pet.timerMs[timer] > 0; }

// Keeps a timer running for at least this long.
inline void keepRunning(Pet& pet, Timer timer, int32_t lengthMs) {
  pet.timerMs[timer] = maxOf(pet.timerMs[timer], lengthMs);
}

inline int32_t countSessions(const Pet& pet, SessionStatus status) {
  int32_t count = 0;
  for (const Session& session : pet.sessions) {
    if (session.status == status) ++count;
  }
  return count;
}

inline bool anySession(const Pet& pet, SessionStatus status) { return countSessions(pet, status) > 0; }

inline int32_t sleepAfterMs(const Pet& pet) {
  return pet.platform == Platform::kDevice ? pet.settings.deviceSleepMs : pet.settings.desktopSleepMs;
}

inline bool isSleepy(const Pet& pet) { return pet.quietMs >= sleepAfterMs(pet); }

}  // namespace twinpet
