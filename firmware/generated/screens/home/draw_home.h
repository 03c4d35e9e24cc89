// Generated from shared/screens/home/draw-home.ts by `npm run gen`. Do not edit.
// What lies over the beach on the pet's own screen.
#pragma once

#include "generated/draw/rasterise.h"
#include "generated/screens/home/home.h"
#include "generated/screens/layout.h"
#include "generated/screens/painter.h"
#include "generated/screens/view.h"
#include "generated/spec/screen.h"
#include "generated/text/font.h"
#include "generated/ui/bubble.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/phrases.h"
#include "generated/ui/phrases/setup_phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

// Along the bottom of the screen.
inline void drawJoinFault(Painter& painter, const WifiView& wifi) {
  const int32_t top = kScreenHeight - 2 * kLineHeight - 8;
  const Text<64> title = textOf<64>(painter.say(kSetupPhrases[SetupPhrase::kCannotJoin]), wifi.failedSsid);
  const std::string_view cause = painter.say(kSetupPhrases[kJoinFaultPhrases[wifi.fault]]);
  drawPanel(painter.canvas, Box{/*left=*/2, top, /*width=*/kScreenWidth - 4, /*height=*/2 * kLineHeight + 6});
  painter.write(title, 7, top + 3, kScreenWidth - 14, kAccentColour);
  painter.write(cause, 7, top + 3 + kLineHeight, kScreenWidth - 14, kInkColour);
}

inline void drawHome(Painter& painter, const Home& home, const Square& square) {
  const int32_t left = square.left;
  const int32_t top = square.top;
  if (home.showsKeys) painter.drawHelp(painter.say(kPhrases[Phrase::kKeys]));
  if (!home.greets()) return;
  const Box head = {/*left=*/left + kPetSize / 5, top, /*width=*/kPetSize * 3 / 5, /*height=*/kPetSize / 2};
  drawBubble(painter.canvas, painter.font, bytesOf(painter.say(kPhrases[Phrase::kGreeting])), head, kBelowBar);
}

}  // namespace twinpet
