#include "app/motions/draw_motion_panel.h"

#include <initializer_list>

#include "app/motions/draw_motion_list.h"
#include "app/motions/theatre.h"
#include "generated/font_glyphs.h"
#include "generated/text/draw_text.h"
#include "generated/ui/phrases/motion_phrases.h"
#include "generated/ui/phrases/panel_phrases.h"

namespace twinpet::app {
namespace {

constexpr int32_t kTabsHeight = 18;
constexpr int32_t kToolsTop = kTheatre.height;
constexpr Box kMotionListBox = {0, kTabsHeight + 1, kTheatre.left, kToolsTop - kTabsHeight - 2};

// Returns where it ends.
int32_t writeOnPanel(Canvas& canvas, std::string_view text, int32_t left, int32_t top, int32_t colour) {
  drawLabel(canvas, kFont, bytesOf(text), {left, top, kScreenWidth - left, colour});
  return left + labelWidth(kFont, bytesOf(text), kScreenWidth);
}

// The other tab has the arrow that leads to it.
void drawPanelTab(Canvas& canvas, PanelPage page, bool isOpen, Language language) {
  constexpr int32_t kWidth = kTheatre.left / 2 - 2;
  const bool isMenu = page == PanelPage::kMotionMenu;
  const int32_t left = isMenu ? 2 : 2 + kWidth;
  Text<32> text(isMenu && !isOpen ? "←" : "");
  text.append(kMotionPhrases[isMenu ? MotionPhrase::kMotionMenu : MotionPhrase::kCharacterPanel][language]);
  text.append(!isMenu && !isOpen ? "→" : "");
  if (isOpen) fillRounded(canvas, {left, 2, kWidth, kTabsHeight}, 0, kPaperColour);
  const int32_t indent = (kWidth - labelWidth(kFont, bytesOf(text), kWidth)) / 2;
  writeOnPanel(canvas, text, left + indent, 3, isOpen ? kInkColour : kPaperColour);
}

std::string_view phraseOfAction(SceneAction action, Language language) {
  const auto say = [&](MotionPhrase phrase) { return kMotionPhrases[phrase][language]; };
  switch (action) {
    case SceneAction::kLoad:
      return say(MotionPhrase::kLoad);
    case SceneAction::kUnload:
      return say(MotionPhrase::kUnload);
    case SceneAction::kDefault:
      return say(MotionPhrase::kSetDefault);
    case SceneAction::kFollow:
      return say(MotionPhrase::kFollow);
    case SceneAction::kPin:
      return say(MotionPhrase::kPin);
    case SceneAction::kUnpin:
      return say(MotionPhrase::kUnpin);
    default:
      return kPanelPhrases[PanelPhrase::kUse][language];
  }
}

void drawKeyCap(Canvas& canvas, Key key, int32_t left, int32_t top) {
  fillRounded(canvas, {left, top, 13, 13}, 0, kFaintColour);
  if (key != Key::kEnter) {
    const auto capital = static_cast<char>(nameOf(key)[0] - 'a' + 'A');
    writeOnPanel(canvas, {&capital, 1}, left + 4, top - 1, kInkColour);
    return;
  }
  fillBox(canvas, left + 9, top + 3, 1, 5, kInkColour);
  fillBox(canvas, left + 3, top + 7, 6, 1, kInkColour);
  fillBox(canvas, left + 4, top + 6, 1, 3, kInkColour);
  fillBox(canvas, left + 5, top + 5, 1, 5, kInkColour);
}

void drawPanelTools(Canvas& canvas, const Device& device) {
  fillBox(canvas, 0, kToolsTop, kScreenWidth, kScreenHeight - kToolsTop, kInkColour);
  int32_t left = 3;
  for (const PanelTool& tool : device.motionPanel.tools(device.motions)) {
    drawKeyCap(canvas, tool.key, left, kToolsTop + 2);
    const std::string_view phrase = phraseOfAction(tool.action, device.config.settings.language);
    left = writeOnPanel(canvas, phrase, left + 16, kToolsTop + 1, kPaperColour) + 8;
  }
  constexpr std::string_view kWayOut = "Esc";
  const int32_t width = labelWidth(kFont, bytesOf(kWayOut), kScreenWidth) + 6;
  const int32_t capLeft = kScreenWidth - 3 - width;
  if (left - 4 > capLeft) return;
  fillRounded(canvas, {capLeft, kToolsTop + 2, width, 13}, 0, kQuietColour);
  writeOnPanel(canvas, kWayOut, capLeft + 3, kToolsTop + 1, kPaperColour);
}

}  // namespace

void drawMotionPanel(Canvas& canvas, RasterBuffers& buffers, const Device& device, const LoadedCharacter& character,
                     const Look& look, const Act& act) {
  drawTheatre(canvas, act.atMs == kOwnTime ? 0 : act.atMs / (device.motions.playhead().lengthMs / 100 + 1));
  character.draw(canvas, buffers, look, act, kTheatreSquare);

  fillBox(canvas, 0, 0, kTheatre.left, kTabsHeight, kAccentColour);
  fillBox(canvas, 0, kTabsHeight, kTheatre.left, kToolsTop - kTabsHeight, kPaperColour);
  for (const PanelPage page : {PanelPage::kMotionMenu, PanelPage::kCharacter}) {
    drawPanelTab(canvas, page, page == device.motionPanel.page(), device.config.settings.language);
  }
  drawMotionList(canvas, device, kMotionListBox, character.pack.length() > 0);
  drawPanelTools(canvas, device);
}

}  // namespace twinpet::app
