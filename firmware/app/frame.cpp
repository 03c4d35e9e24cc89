#include "app/frame.h"

#include "app/text_bytes.h"
#include "generated/draw/project.h"
#include "generated/font_glyphs.h"
#include "generated/spec/phrases.h"
#include "generated/spec/screen.h"
#include "generated/ui/bubble.h"
#include "generated/ui/card.h"

namespace twinpet::app {
namespace {

constexpr Box kBelowBar = {2, kBarHeight + 2, kScreenWidth - 4, kScreenHeight - kBarHeight - 4};

void drawOverlay(Canvas& canvas, const Frame& frame) {
  const auto say = [&](Phrase phrase) { return bytesOf(kPhrases[phrase][frame.language]); };
  if (frame.overlay == Overlay::kGreeting) {
    const Box head = {frame.square.left + kPetSize / 5, frame.square.top, kPetSize * 3 / 5, kPetSize / 2};
    drawBubble(canvas, kFont, say(Phrase::kGreeting), head, kBelowBar);
  } else if (frame.overlay == Overlay::kKeys) {
    drawCard(canvas, kFont, {say(Phrase::kKeysTitle), say(Phrase::kKeys), say(Phrase::kKeysFooter)}, kBelowBar, 0);
  }
}

}  // namespace

void drawFrame(Canvas& canvas, Easel& easel, const Frame& frame) {
  drawSceneBehind(canvas, frame.scene);
  // The card would hide it.
  if (frame.overlay != Overlay::kKeys) {
    drawShadow(canvas, frame.scene, frame.square.left + kPetSize / 2, frame.square.top + kPetSize - kFloorPixels);
    frame.figure.draw(canvas, easel, frame.look, frame.square);
  }
  drawSceneInFront(canvas, frame.scene);
  drawStatusBar(canvas, frame.bar);
  drawOverlay(canvas, frame);
}

}  // namespace twinpet::app
