// Generated from shared/screens/painter.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/screens/layout.h"
#include "generated/spec/screen.h"
#include "generated/spec/settings.h"
#include "generated/text/draw_text.h"
#include "generated/text/font.h"
#include "generated/ui/card.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

// Draws on the device's screen, in its owner's language.
class Painter {
 public:
  Painter() = default;
  Painter(const Canvas& canvas, const Font& font, Language language);
  std::string_view say(const EnumMap<Language, std::string_view>& phrase) const;
  int32_t widthOf(std::string_view text, int32_t room = kScreenWidth) const;
  void write(std::string_view text, int32_t left, int32_t top, int32_t width, int32_t colour);
  int32_t startOfTail(std::string_view text, int32_t room) const;
  void drawCard(std::string_view title, std::string_view body, std::string_view footer, const Box& box = kBelowBar);
  void drawHelp(std::string_view keys);
  void fill(int32_t left, int32_t top, int32_t width, int32_t height, int32_t colour);
  void fillRounded(int32_t left, int32_t top, int32_t width, int32_t height, int32_t colour);

  Canvas canvas{};
  Font font{};
  Language language{};
};

inline Painter::Painter(const Canvas& canvas, const Font& font, Language language)
    : canvas(canvas), font(font), language(language) {}

inline std::string_view Painter::say(const EnumMap<Language, std::string_view>& phrase) const {
  return phrase[language];
}

// A text that is too long gets the whole of `room`.
inline int32_t Painter::widthOf(std::string_view text, int32_t room) const {
  return labelWidth(font, bytesOf(text), room);
}

// One line, which ends in an ellipsis if it is wider than `width`.
inline void Painter::write(std::string_view text, int32_t left, int32_t top, int32_t width, int32_t colour) {
  drawLabel(canvas, font, bytesOf(text), Pen{left, top, width, colour});
}

// The byte from which the end of a text fits in `room`.
inline int32_t Painter::startOfTail(std::string_view text, int32_t room) const {
  return ::twinpet::startOfTail(font, bytesOf(text), room);
}

// A card with no more in it than fits.
inline void Painter::drawCard(std::string_view title, std::string_view body, std::string_view footer, const Box& box) {
  ::twinpet::drawCard(
      canvas,
      font,
      Card{/*title=*/bytesOf(title), /*body=*/bytesOf(body), /*footer=*/bytesOf(footer), /*chosen=*/std::nullopt},
      box,
      0);
}

// The card that lists a screen's keys.
inline void Painter::drawHelp(std::string_view keys) {
  drawCard(say(kPhrases[Phrase::kKeysTitle]), keys, say(kPhrases[Phrase::kKeysFooter]));
}

inline void Painter::fill(int32_t left, int32_t top, int32_t width, int32_t height, int32_t colour) {
  fillBox(canvas, left, top, width, height, colour);
}

// A box without the pixel at each corner.
inline void Painter::fillRounded(int32_t left, int32_t top, int32_t width, int32_t height, int32_t colour) {
  ::twinpet::fillRounded(canvas, Box{left, top, width, height}, 0, colour);
}

}  // namespace twinpet
