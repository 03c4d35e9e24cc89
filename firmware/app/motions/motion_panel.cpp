#include "app/motions/motion_panel.h"

#include "app/device.h"

namespace twinpet::app {

void MotionPanel::open(PanelPage page, const Motions& motions) {
  isOpen_ = true;
  page_ = page;
  cursor_ = motions.inUse();
}

void MotionPanel::pollKeys(Device& device) {
  const Keyboard& keyboard = device.keyboard;
  const Key ownKey = page_ == PanelPage::kMotionMenu ? Key::kO : Key::kC;
  if (keyboard.wentDown(Key::kEsc) || keyboard.wentDown(ownKey) || device.pet.state == State::kSleep) isOpen_ = false;
  if (keyboard.wentDown(Key::kLeft) || keyboard.wentDown(Key::kO)) page_ = PanelPage::kMotionMenu;
  if (keyboard.wentDown(Key::kRight) || keyboard.wentDown(Key::kC)) page_ = PanelPage::kCharacter;
  if (keyboard.repeats(Key::kUp)) moveCursor(device.motions, -1);
  if (keyboard.repeats(Key::kDown)) moveCursor(device.motions, 1);

  for (const PanelTool& tool : tools(device.motions)) {
    if (keyboard.wentDown(tool.key)) return device.motions.choose(device.pet, {tool.action, cursor(device.motions)});
  }
}

PanelRows MotionPanel::rows(const Motions& motions) const {
  const MotionScene& scene = motions.scene();
  PanelRows rows;
  for (const int32_t motion : scene.loaded) {
    if (!isProcedural(motion)) rows.push(motion);
  }
  for (const int32_t motion : scene.loaded) {
    if (isProcedural(motion)) rows.push(motion);
  }
  if (page_ == PanelPage::kCharacter) return rows;
  for (int32_t motion = 0; motion < kProceduralCount; ++motion) {
    if (!isLoaded(scene, motion)) rows.push(motion);
  }
  for (const ListedMotion& listed : motions.table().all()) {
    if (!isProcedural(listed.motion) && !isLoaded(scene, listed.motion) && !rows.isFull()) rows.push(listed.motion);
  }
  return rows;
}

int32_t MotionPanel::cursor(const Motions& motions) const {
  for (const int32_t motion : rows(motions)) {
    if (motion == cursor_) return motion;
  }
  return motions.inUse();
}

List<PanelTool, 3> MotionPanel::tools(const Motions& motions) const {
  const MotionScene& scene = motions.scene();
  const int32_t motion = cursor(motions);
  const Choice& choice = scene.choices[kThePet];
  List<PanelTool, 3> tools;
  if (page_ == PanelPage::kCharacter) {
    tools.push({Key::kEnter, SceneAction::kUse});
    tools.push({Key::kP, choice.isPinned && choice.motion == motion ? SceneAction::kUnpin : SceneAction::kPin});
    if (choice.motion == motion) tools.push({Key::kF, SceneAction::kFollow});
  } else if (!isLoaded(scene, motion)) {
    tools.push({Key::kEnter, SceneAction::kLoad});
  } else {
    tools.push({Key::kEnter, SceneAction::kDefault});
    if (motion != kNoneMotion) tools.push({Key::kU, SceneAction::kUnload});
  }
  return tools;
}

void MotionPanel::moveCursor(const Motions& motions, int32_t step) {
  const PanelRows all = rows(motions);
  const int32_t from = cursor(motions);
  for (int32_t index = 0; index < all.length(); ++index) {
    if (all[index] == from) cursor_ = all[wrap(index + step, all.length())];
  }
}

}  // namespace twinpet::app
