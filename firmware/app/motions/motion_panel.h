#pragma once

#include "app/motions/motions.h"
#include "generated/spec/keyboard.h"

namespace twinpet::app {

enum class PanelPage : uint8_t { kMotionMenu, kCharacter };
enum class PanelSection : uint8_t { kFiles, kProcedural, kLibrary };

using PanelRows = List<int32_t, kMaxLoaded + kMaxLoadedFiles>;

// A key that does something to the row under the cursor.
struct PanelTool {
  Key key;
  SceneAction action;
};

// The motion menu and the character panel, as two pages of one sheet.
class MotionPanel {
 public:
  void open(PanelPage page, const Motions& motions);
  // While it is open.
  void pollKeys(Device& device);

  [[nodiscard]] bool isOpen() const { return isOpen_; }
  [[nodiscard]] PanelPage page() const { return page_; }
  // The page's motions, from the top.
  [[nodiscard]] PanelRows rows(const Motions& motions) const;
  // It keeps to its motion while rows come and go, and falls back on the one in use.
  [[nodiscard]] int32_t cursor(const Motions& motions) const;
  [[nodiscard]] List<PanelTool, 3> tools(const Motions& motions) const;

 private:
  void moveCursor(const Motions& motions, int32_t step);

  bool isOpen_ = false;
  PanelPage page_ = PanelPage::kMotionMenu;
  int32_t cursor_ = kNoneMotion;
};

inline PanelSection sectionOf(const MotionScene& scene, int32_t motion) {
  if (!isLoaded(scene, motion)) return PanelSection::kLibrary;
  return isProcedural(motion) ? PanelSection::kProcedural : PanelSection::kFiles;
}

}  // namespace twinpet::app
