#include "app/screen/frame.h"

#include "app/net/join_fault.h"
#include "generated/draw/project.h"
#include "generated/font_glyphs.h"
#include "generated/spec/screen.h"
#include "generated/ui/bubble.h"
#include "generated/ui/card.h"
#include "generated/ui/phrases/phrases.h"

namespace twinpet::app {
namespace {

void drawJoinFailure(Canvas& canvas, const JoinFailure& failure, Language language) {
  constexpr Box kBox = {2, kScreenHeight - 2 * kLineHeight - 8, kScreenWidth - 4, 2 * kLineHeight + 6};
  Text<64> title(kSetupPhrases[SetupPhrase::kCannotJoin][language]);
  title.append(failure.ssid);
  const std::string_view cause = kSetupPhrases[phraseOf(failure.fault)][language];
  drawPanel(canvas, kBox);
  drawLabel(canvas, kFont, bytesOf(title), {kBox.left + 5, kBox.top + 3, kBox.width - 10, kAccentColour});
  drawLabel(canvas, kFont, bytesOf(cause), {kBox.left + 5, kBox.top + 3 + kLineHeight, kBox.width - 10, kInkColour});
}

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

void drawFrame(Canvas& canvas, RasterBuffers& buffers, const Frame& frame) {
  drawSceneryBehind(canvas, frame.scenery);
  // A card would hide it.
  if (frame.overlay != Overlay::kKeys && !frame.isCovered) {
    const auto& [left, top, size] = frame.square;
    drawShadow(canvas, frame.scenery, left + size / 2, top + size - kFloorPixels * size / kPetSize);
    frame.character.draw(canvas, buffers, frame.look, frame.act, frame.square);
  }
  drawSceneryInFront(canvas, frame.scenery);
  drawStatusBar(canvas, frame.bar);
  if (frame.joinFailure.fault != JoinFault::kNone) drawJoinFailure(canvas, frame.joinFailure, frame.language);
  drawOverlay(canvas, frame);
}

}  // namespace twinpet::app
