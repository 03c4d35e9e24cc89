// Generated from shared/protocol/edits.ts by `npm run gen`. Do not edit.
// How an edit on the device reaches the desktop, be it of a setting, the city or a motion. The device stores it with a
// number, and makes it again on whatever the desktop tells, until the desktop names that number as stored.
#pragma once

#include "generated/protocol/edit_messages.h"
#include "generated/protocol/message_table.h"
#include "runtime/runtime.h"

namespace twinpet {

// Each is numbered by itself, so a file that the desktop cannot write holds up no other.
enum class EditKind : uint8_t {kSettings, kWeather, kMotion};

template <>
struct Words<EditKind> {
  static constexpr std::string_view kNames[] = {"settings", "weather", "motion"};
};

inline constexpr auto kEditKinds = everyWord<EditKind>();

inline constexpr EnumMap<EditKind, MessageKind> kEditMessages = {{
    MessageKind::kSettings,
    MessageKind::kWeatherSettings,
    MessageKind::kDecision
}};

// The link loses nothing, so this is only for a desktop that could not store the edit.
inline constexpr int32_t kResendEditMs = 5000;

// The last edit of one kind that was sent. A connection begins with no time to wait.
struct SentEdit {
  int32_t serial;
  int32_t resendInMs;
};

inline void passEditTime(SentEdit& sent, int32_t elapsedMs) {
  sent.resendInMs = maxOf(sent.resendInMs - elapsedMs, 0);
}

inline bool isEditDue(const SentEdit& sent, int32_t serial) { return serial != sent.serial || sent.resendInMs == 0; }

// The edited keys that the desktop has yet to store. `differing` are those for which it has told another value.
inline int32_t unheardKeys(const EditedKeys& edited, const EditStamp& told, int32_t differing) {
  // The first release numbers only motions. The same value is then the only sign that an edit has arrived.
  if (!edited.serial.has_value() || !told.heard.has_value()) return edited.keys & differing;
  return told.heard == edited.serial ? 0 : edited.keys;
}

}  // namespace twinpet
