// Generated from shared/ by `npm run gen`. Do not edit.
// Visits a new record of each schema.
#pragma once

#include "generated/spec/beacon.h"
#include "generated/spec/messages.h"
#include "generated/spec/motions.h"
#include "generated/spec/network.h"
#include "generated/spec/notices.h"
#include "generated/spec/pairing.h"
#include "generated/spec/preferences.h"
#include "generated/spec/settings.h"
#include "generated/spec/snapshot.h"

namespace twinpet {

inline constexpr int32_t kSchemaCount = 24;

template <typename Visit>
void forEachSchema(Visit&& visit) {
  visit(Beacon{});
  visit(Envelope{});
  visit(Greeting{});
  visit(EventMessage{});
  visit(FaceMessage{});
  visit(ClockMessage{});
  visit(FileMessage{});
  visit(PieceMessage{});
  visit(PairMessage{});
  visit(PairingMessage{});
  visit(TraceMessage{});
  visit(PixelsMessage{});
  visit(CueMessage{});
  visit(Network{});
  visit(CardMessage{});
  visit(AnswerMessage{});
  visit(GrowthMessage{});
  visit(RowMessage{});
  visit(DismissMessage{});
  visit(Pairing{});
  visit(Preferences{});
  visit(Settings{});
  visit(Snapshot{});
  visit(Report{});
}

}  // namespace twinpet
