// Generated from shared/screens/notices/key-row.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/screens/painter.h"
#include "generated/ui/phrases/key_phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

inline constexpr int32_t kKeyRowBytes = 96;

// A line that names the keys that are offered, and no others.
class KeyRow {
 public:
  void add(const Painter& painter, KeyPhrase key, bool isOffered = true);
  void addIfRoom(const Painter& painter, KeyPhrase key, int32_t room);

  Text<kKeyRowBytes> text{};
};

inline void KeyRow::add(const Painter& painter, KeyPhrase key, bool isOffered) {
  if (isOffered) text.append(text.length() > 0 ? "  " : "", painter.say(kKeyPhrases[key]));
}

// For a key that goes without saying, where there is no room.
inline void KeyRow::addIfRoom(const Painter& painter, KeyPhrase key, int32_t room) {
  const int32_t needed = painter.widthOf(text) + painter.widthOf("  ");
  add(painter, key, needed + painter.widthOf(painter.say(kKeyPhrases[key])) <= room);
}

}  // namespace twinpet
