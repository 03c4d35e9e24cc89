// Generated from shared/screens/motions/motion-panel.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/maths/fixed.h"
#include "generated/motion/decisions.h"
#include "generated/motion/rows.h"
#include "generated/motion/scene.h"
#include "generated/screens/keyboard.h"
#include "generated/screens/motions/motions_view.h"
#include "generated/spec/keyboard.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

enum class PanelPage : uint8_t {kMotionMenu, kCharacter};

template <>
struct Words<PanelPage> {
  static constexpr std::string_view kNames[] = {"motionMenu", "character"};
};

inline constexpr EnumMap<SceneAction, Key> kMotionActionKeys = {{
    /*load=*/Key::kEnter,
    /*unload=*/Key::kU,
    /*default=*/Key::kEnter,
    /*use=*/Key::kEnter,
    /*follow=*/Key::kF,
    /*pin=*/Key::kP,
    /*unpin=*/Key::kP
}};

// The motion menu and the character panel, as two pages of one sheet.
class MotionPanel {
 public:
  void open(PanelPage page, const MotionsView& motions);
  std::optional<Decision> pollKeys(const Keyboard& keyboard, const MotionsView& motions);
  int32_t rowCount(const MotionsView& motions) const;
  int32_t cursor(const MotionsView& motions) const;
  List<SceneAction, 3> actions(const MotionsView& motions) const;

  bool isOpen = false;
  PanelPage page = PanelPage::kMotionMenu;

 private:
  int32_t selected_ = kNoneMotion;
};

inline void MotionPanel::open(PanelPage page, const MotionsView& motions) {
  isOpen = true;
  this->page = page;
  selected_ = motions.inUse;
}

// How many of the rows are on this page.
inline int32_t MotionPanel::rowCount(const MotionsView& motions) const {
  const int32_t library = js::findIndex(
      motions.rows, [&](const MotionRow& row) { return row.section == MotionSection::kLibrary; });
  return page == PanelPage::kCharacter && library >= 0 ? library : motions.rows.length();
}

// The selected row. It keeps to its motion while rows come and go, and falls back on the one in use.
inline int32_t MotionPanel::cursor(const MotionsView& motions) const {
  const int32_t index = js::findIndex(motions.rows, [&](const MotionRow& row) { return row.motion == selected_; });
  if (index >= 0 && index < rowCount(motions)) return index;
  return js::findIndex(motions.rows, [&](const MotionRow& row) { return row.motion == motions.inUse; });
}

// What the selected row offers.
inline List<SceneAction, 3> MotionPanel::actions(const MotionsView& motions) const {
  const MotionRow& motionRow = motions.rows[cursor(motions)];
  const int32_t motion = motionRow.motion;
  const MotionSection section = motionRow.section;
  if (page == PanelPage::kMotionMenu) return menuActionsFor(motion, section != MotionSection::kLibrary);
  return characterActionsFor(motion, motions.choice, motions.inUse);
}

inline std::optional<Decision> MotionPanel::pollKeys(const Keyboard& keyboard, const MotionsView& motions) {
  if (keyboard.wentDown(Key::kEsc) || keyboard.wentDown(page == PanelPage::kMotionMenu ? Key::kO : Key::kC))
    isOpen = false;
  if (keyboard.wentDown(Key::kLeft) || keyboard.wentDown(Key::kO)) page = PanelPage::kMotionMenu;
  if (keyboard.wentDown(Key::kRight) || keyboard.wentDown(Key::kC)) page = PanelPage::kCharacter;
  const int32_t step = keyboard.stepOf(Key::kUp, Key::kDown);
  if (step != 0) selected_ = motions.rows[wrap(cursor(motions) + step, rowCount(motions))].motion;

  const List<SceneAction, 3> actions = this->actions(motions);
  const std::optional<SceneAction> action = js::find(
      actions, [&](SceneAction each) { return keyboard.wentDown(kMotionActionKeys[each]); });
  if (!action.has_value()) return std::nullopt;
  return Decision{*action, motions.rows[cursor(motions)].motion};
}

}  // namespace twinpet
