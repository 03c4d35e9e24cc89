// Generated from shared/spec/chat-settings.ts by `npm run gen`. Do not edit.
#pragma once

#include "runtime/schema.h"

namespace twinpet {

// Whom the pet asks for its replies. Only the desktop stores it.
struct ChatSettings {
  // The address of an OpenAI-compatible server, with or without `/chat/completions`. Nothing is sent until it is set.
  Text<300> url{};
  // The model's name on that server.
  Text<200> model{};
  // The API key, if the server wants one.
  Text<700> key{};
  // Whether the model is told the name, agent, status and age of each session.
  bool tellsSessions = true;
  // A reply that is silent for this long has stalled. Its first word may take twice as long.
  int32_t stallMs = 30000;
};

template <>
struct Schema<ChatSettings> {
  static constexpr int32_t kLongestBytes = 1293;
  static constexpr int32_t kFieldCount = 5;

  template <typename Record, typename Visit>
  static constexpr void forEachField(Record& record, Visit&& visit) {
    visit(TextField{{"chat.url", Presence::kMayMiss}, /*secret=*/false, /*plain=*/true}, record.url);
    visit(TextField{{"chat.model", Presence::kMayMiss}, /*secret=*/false, /*plain=*/true}, record.model);
    visit(TextField{{"chat.key", Presence::kMayMiss}, /*secret=*/true, /*plain=*/true}, record.key);
    visit(FlagField{{"chat.tellSessions", Presence::kMayMiss}}, record.tellsSessions);
    visit(
        NumberField{{"chat.stallMs", Presence::kMayMiss}, 100, 300000, /*decimals=*/0, Outside::kRefuse},
        record.stallMs);
  }
};

}  // namespace twinpet
