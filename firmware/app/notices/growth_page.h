#pragma once

#include "app/notices/card_keys.h"
#include "app/notices/card_text.h"
#include "generated/font_glyphs.h"
#include "generated/pet/pet.h"
#include "generated/spec/notices.h"
#include "generated/ui/phrases/notice_phrases.h"

namespace twinpet::app {

// The device's copy of the ledger. It is kept while the desktop is away, until a restart.
class GrowthPage {
 public:
  CardText<kMaxGrowthBytes> text;

  void open() {
    isOpen_ = true;
    scroll_ = 0;
  }

  // While it is open.
  void pollKeys(const Keyboard& keyboard, const Pet& pet) {
    if (keyboard.wentDown(Key::kEsc) || keyboard.wentDown(Key::kG) || pet.state == State::kSleep) isOpen_ = false;
    const int32_t lines = linesAskedFor(keyboard);
    if (lines != 0) scroll_ = clamp(scroll_ + lines, 0, furthestScroll(kFont, card(pet.settings.language), kBelowBar));
  }

  [[nodiscard]] bool isOpen() const { return isOpen_; }
  [[nodiscard]] int32_t scroll() const { return scroll_; }

  [[nodiscard]] Card card(Language language) const {
    const std::string_view shown = text.isComplete() ? text.text() : kNoticePhrases[NoticePhrase::kNoGrowth][language];
    return cardOf(shown, kNoticePhrases[NoticePhrase::kGrowthKeys][language]);
  }

 private:
  bool isOpen_ = false;
  int32_t scroll_ = 0;
};

}  // namespace twinpet::app
