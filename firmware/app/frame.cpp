#include "app/frame.h"

#include "app/setup/setup.h"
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

void drawJoinFailure(Canvas& canvas, const JoinFailure& failure, Language language) {
  constexpr Box kBox = {2, kScreenHeight - 2 * kLineHeight - 8, kScreenWidth - 4, 2 * kLineHeight + 6};
  Text<64> title(kSetupPhrases[SetupPhrase::kCannotJoin][language]);
  title.append(failure.ssid);
  const std::string_view cause = kSetupPhrases[phraseFor(failure.fault)][language];
  drawPanel(canvas, kBox);
  drawLabel(canvas, kFont, bytesOf(title), {kBox.left + 5, kBox.top + 3, kBox.width - 10, kAccentColour});
  drawLabel(canvas, kFont, bytesOf(cause), {kBox.left + 5, kBox.top + 3 + kLineHeight, kBox.width - 10, kInkColour});
}

void drawArrival(Canvas& canvas, int32_t percent, Language language) {
  constexpr Box kBox = {2, kScreenHeight - kLineHeight - 7, kScreenWidth - 4, kLineHeight + 5};
  constexpr int32_t kTrack = 100;
  constexpr int32_t kTrackLeft = kBox.left + kBox.width - kTrack - 6;
  drawPanel(canvas, kBox);
  drawLabel(canvas, kFont, bytesOf(kPhrases[Phrase::kReceiving][language]),
            {kBox.left + 5, kBox.top + 2, kTrackLeft - 10, kInkColour});
  fillBox(canvas, kTrackLeft, kBox.top + 7, kTrack, 5, kFaintColour);
  fillBox(canvas, kTrackLeft, kBox.top + 7, percent, 5, kAccentColour);
}

void drawPairingCard(Canvas& canvas, int32_t code, Language language) {
  const auto say = [&](Phrase phrase) { return kPhrases[phrase][language]; };
  Array<char, 192> buffer{};
  Writer body(buffer);
  body.put(say(Phrase::kPairAsk)).putNumber(code);
  drawCard(canvas, kFont, {bytesOf(say(Phrase::kPairTitle)), bytesOf(body.text()), bytesOf(say(Phrase::kPairFooter))},
           kBelowBar, 0);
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

void drawFrame(Canvas& canvas, Easel& easel, const Frame& frame) {
  drawSceneBehind(canvas, frame.scene);
  // A card would hide it.
  if (frame.overlay != Overlay::kKeys && !frame.pairingCode) {
    drawShadow(canvas, frame.scene, frame.square.left + kPetSize / 2, frame.square.top + kPetSize - kFloorPixels);
    frame.figure.draw(canvas, easel, frame.look, frame.square);
  }
  drawSceneInFront(canvas, frame.scene);
  drawStatusBar(canvas, frame.bar);
  if (frame.joinFailure.fault != JoinFault::kNone) drawJoinFailure(canvas, frame.joinFailure, frame.language);
  if (frame.arrivedPercent) drawArrival(canvas, *frame.arrivedPercent, frame.language);
  drawOverlay(canvas, frame);
  if (frame.pairingCode) drawPairingCard(canvas, *frame.pairingCode, frame.language);
}

}  // namespace twinpet::app
