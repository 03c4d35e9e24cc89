// Generated from shared/spec/events.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/runtime.h"

namespace twinpet {

// Facts and touches: all that can happen to the pet. `pet/apply-event.ts` says what each one does.
enum class PetEvent : uint8_t {
    kSessionStart, kSessionResume, kSessionEnd, kTurnStart, kAsk, kAnswer, kTurnEnd, kTurnCancel, kTurnFail,
    kTaskDone, kTaskFail, kRequestError, kPet, kFeed, kPlay, kMenu, kDragStart, kDragEnd, kTalkStart, kTalkEnd
};

template <>
struct Words<PetEvent> {
  static constexpr std::string_view kNames[] = {
      "session-start", "session-resume", "session-end", "turn-start", "ask", "answer", "turn-end", "turn-cancel",
      "turn-fail", "task-done", "task-fail", "request-error", "pet", "feed", "play", "menu", "drag-start", "drag-end",
      "talk-start", "talk-end"
  };
};

inline constexpr auto kEvents = everyWord<PetEvent>();

}  // namespace twinpet
