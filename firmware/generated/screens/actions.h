// Generated from shared/screens/actions.ts by `npm run gen`. Do not edit.
// All that a key can make the device do. The firmware does each in firmware/app/screen/perform.cpp.
#pragma once

#include "generated/motion/decisions.h"
#include "generated/protocol/chat_messages.h"
#include "generated/protocol/messages.h"
#include "generated/protocol/notice_messages.h"
#include "generated/protocol/page_messages.h"
#include "generated/protocol/typing_messages.h"
#include "generated/spec/chat.h"
#include "generated/spec/settings.h"
#include "generated/spec/weather_settings.h"
#include "generated/spec/wifi.h"
#include "runtime/runtime.h"

namespace twinpet {

using Typed = Text<kMaxTypedBytes>;

using Ssid = Text<kMaxSsidBytes>;

enum class ActionKind : uint8_t {
    kPat, kToggleMute, kToggleDoNotDisturb, kSetBrightness, kSetVolume, kSetLanguage, kScan, kJoin, kForgetNetwork,
    kSetTarget, kSearchCity, kChooseCity, kForgetCity, kSetUnit, kPair, kAnswerPairing, kUnpair, kReset, kSay, kHush,
    kScroll, kAnswer, kLater, kNext, kDismiss, kJump, kBrowse, kStop, kTyped, kDecide
};

template <>
struct Words<ActionKind> {
  static constexpr std::string_view kNames[] = {
      "pat", "toggleMute", "toggleDoNotDisturb", "setBrightness", "setVolume", "setLanguage", "scan", "join",
      "forgetNetwork", "setTarget", "searchCity", "chooseCity", "forgetCity", "setUnit", "pair", "answerPairing",
      "unpair", "reset", "say", "hush", "scroll", "answer", "later", "next", "dismiss", "jump", "browse", "stop",
      "typed", "decide"
  };
};

struct Action {
  ActionKind kind;
  int32_t percent;
  Language language;
  Text<kMaxSsidBytes> ssid;
  Text<kMaxTypedBytes> text;
  int32_t index;
  TemperatureUnit unit;
  int32_t id;
  PairingAnswer pairing;
  ScrollMessage scroll;
  AnswerMessage answer;
  bool isPutOff;
  BrowseMessage browse;
  TypedMessage typed;
  Decision decision;
};

// Those of one tick. No screen has more than four keys that act, and a pairing may be answered besides.
using Actions = List<Action, 5>;

// How an action went. Storage or the outbox can refuse one, and a record from newer firmware is never changed.
enum class Outcome : uint8_t {kDone, kRefused, kNewerRecord};

template <>
struct Words<Outcome> {
  static constexpr std::string_view kNames[] = {"done", "refused", "newerRecord"};
};

}  // namespace twinpet
