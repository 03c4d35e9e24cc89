// Generated from shared/screens/notices/growth-page.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/screens/keyboard.h"
#include "generated/screens/layout.h"
#include "generated/screens/notices/card_text.h"
#include "generated/spec/notices.h"
#include "generated/spec/settings.h"
#include "generated/text/font.h"
#include "generated/ui/card.h"
#include "generated/ui/phrases/notice_phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

// The device's copy of the ledger. It is kept while the desktop is away, until a restart.
class GrowthPage {
 public:
  void open();
  template <int32_t N>
  void hearText(const Text<N>& hex);
  void pollKeys(const Keyboard& keyboard, const Font& font, Language language);
  Card card(Language language) const;

  bool isOpen = false;
  int32_t scroll = 0;
  Arrival arrival{};

 private:
  Array<uint8_t, kMaxGrowthBytes> bytes_{};
};

inline void GrowthPage::open() {
  isOpen = true;
  scroll = 0;
}

template <int32_t N>
inline void GrowthPage::hearText(const Text<N>& hex) {
  arrival.add(hex, bytes_);
}

inline Card GrowthPage::card(Language language) const {
  const Arrival& arrival2 = arrival;
  const bool isComplete = arrival2.isComplete();
  const int32_t length = arrival2.length;
  const Span<const uint8_t> text = isComplete
      ? js::subarray(bytes_, 0, length)
      : bytesOf(kNoticePhrases[NoticePhrase::kNoGrowth][language]);
  return cardOf(text, kNoticePhrases[NoticePhrase::kGrowthKeys][language]);
}

inline void GrowthPage::pollKeys(const Keyboard& keyboard, const Font& font, Language language) {
  if (keyboard.wentDown(Key::kEsc) || keyboard.wentDown(Key::kG)) isOpen = false;
  const int32_t lines = linesAskedFor(keyboard, kBelowBar);
  if (lines != 0) scroll = clamp(scroll + lines, 0, furthestScroll(font, card(language), kBelowBar));
}

}  // namespace twinpet
