// Generated from shared/screens/motions/draw-motion-panel.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/draw/rasterise.h"
#include "generated/motion/act.h"
#include "generated/motion/playhead.h"
#include "generated/motion/scene.h"
#include "generated/screens/keyboard.h"
#include "generated/screens/motions/draw_motion_list.h"
#include "generated/screens/motions/motion_panel.h"
#include "generated/screens/motions/motions_view.h"
#include "generated/screens/motions/theatre.h"
#include "generated/screens/painter.h"
#include "generated/spec/keyboard.h"
#include "generated/spec/screen.h"
#include "generated/spec/settings.h"
#include "generated/ui/panel.h"
#include "generated/ui/phrases/motion_phrases.h"
#include "generated/ui/phrases/panel_phrases.h"
#include "runtime/runtime.h"

namespace twinpet {

// Where the character goes, between `drawMotionStage` and `drawMotionPanel`.
inline constexpr Square kTheatreSquare = {kTheatreMiddle - kPetSize / 2, kTheatrePetTop, kPetSize};

inline constexpr int32_t kPageTabHeight = 18;
inline constexpr int32_t kPageTabWidth = kTheatreLeft / 2 - 2;
inline constexpr int32_t kToolsTop = kTheatreHeight;
inline constexpr int32_t kToolCapSize = 13;
inline constexpr Box kMotionListBox = {
    /*left=*/0,
    /*top=*/kPageTabHeight + 1,
    /*width=*/kTheatreLeft,
    /*height=*/kToolsTop - kPageTabHeight - 2
};

inline constexpr EnumMap<SceneAction, EnumMap<Language, std::string_view>> kToolPhrases = {{
    /*load=*/kMotionPhrases[MotionPhrase::kLoad],
    /*unload=*/kMotionPhrases[MotionPhrase::kUnload],
    /*default=*/kMotionPhrases[MotionPhrase::kSetDefault],
    /*use=*/kPanelPhrases[PanelPhrase::kUse],
    /*follow=*/kMotionPhrases[MotionPhrase::kFollow],
    /*pin=*/kMotionPhrases[MotionPhrase::kPin],
    /*unpin=*/kMotionPhrases[MotionPhrase::kUnpin]
}};

inline void drawPageTab(Painter& painter, std::string_view label, int32_t left, bool isOpen) {
  if (isOpen) painter.fillRounded(left, 2, kPageTabWidth, kPageTabHeight, kPaperColour);
  const int32_t indent = (kPageTabWidth - painter.widthOf(label, kPageTabWidth)) / 2;
  painter.write(label, left + indent, 3, kScreenWidth, isOpen ? kInkColour : kPaperColour);
}

// The other tab has the arrow that leads to it.
inline void drawPageTabs(Painter& painter, bool isMenuOpen) {
  const Text<32> menu = textOf<32>(isMenuOpen ? "" : "←", painter.say(kMotionPhrases[MotionPhrase::kMotionMenu]));
  const Text<32> character = textOf<32>(
      painter.say(kMotionPhrases[MotionPhrase::kCharacterPanel]), isMenuOpen ? "→" : "");
  drawPageTab(painter, menu, 2, isMenuOpen);
  drawPageTab(painter, character, 2 + kPageTabWidth, !isMenuOpen);
}

inline void drawToolCap(Painter& painter, Key key, int32_t left, int32_t top) {
  painter.fillRounded(left, top, kToolCapSize, kToolCapSize, kFaintColour);
  if (key == Key::kEnter) {
    painter.fill(left + 9, top + 3, 1, 5, kInkColour);
    painter.fill(left + 3, top + 7, 6, 1, kInkColour);
    painter.fill(left + 4, top + 6, 1, 3, kInkColour);
    painter.fill(left + 5, top + 5, 1, 5, kInkColour);
  } else {
    const std::string_view capital = kTypedBy[key][1];
    painter.write(capital, left + 4, top - 1, kToolCapSize, kInkColour);
  }
}

// The keys that act on the selected row, and Esc if there is room.
inline void drawMotionTools(Painter& painter, const MotionPanel& panel, const MotionsView& motions) {
  painter.fill(0, kToolsTop, kScreenWidth, kScreenHeight - kToolsTop, kInkColour);
  const List<SceneAction, 3> actions = panel.actions(motions);
  int32_t left = 3;
  for (const SceneAction action : actions) {
    const std::string_view label = painter.say(kToolPhrases[action]);
    drawToolCap(painter, kMotionActionKeys[action], left, kToolsTop + 2);
    left += kToolCapSize + 3;
    painter.write(label, left, kToolsTop + 1, kScreenWidth - left, kPaperColour);
    left += painter.widthOf(label) + 8;
  }
  const int32_t escWidth = painter.widthOf("Esc") + 6;
  const int32_t escLeft = kScreenWidth - 3 - escWidth;
  if (left - 4 > escLeft) return;
  painter.fillRounded(escLeft, kToolsTop + 2, escWidth, kToolCapSize, kQuietColour);
  painter.write("Esc", escLeft + 3, kToolsTop + 1, escWidth, kPaperColour);
}

// What lies behind the pet.
inline void drawMotionStage(Painter& painter, const MotionsView& motions, const Act& act) {
  drawTheatre(painter, act.atMs == kOwnTime ? 0 : act.atMs / (motions.lengthMs / 100 + 1));
}

// All the rest of the screen: the tabs, the open page and its keys.
inline void drawMotionPanel(Painter& painter, const MotionPanel& panel, const MotionsView& motions, bool isSprite) {
  painter.fill(0, 0, kTheatreLeft, kPageTabHeight, kAccentColour);
  painter.fill(0, kPageTabHeight, kTheatreLeft, kToolsTop - kPageTabHeight, kPaperColour);
  drawPageTabs(painter, panel.page == PanelPage::kMotionMenu);
  drawMotionList(painter, panel, motions, kMotionListBox, isSprite && panel.page == PanelPage::kCharacter);
  drawMotionTools(painter, panel, motions);
}

}  // namespace twinpet
