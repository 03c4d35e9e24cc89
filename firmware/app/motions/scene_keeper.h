#pragma once

#include "app/storage/stored.h"
#include "generated/protocol/motion_messages.h"

namespace twinpet::app {

struct Device;

// The device's scene: the desktop's, with the choices made here that it has yet to hear. Both outlast a restart.
class SceneKeeper {
 public:
  void start(Writer& log);
  // Stores what has changed, and only then sends a decision.
  void poll(Device& device);

  // False if the rules refuse it.
  bool choose(const Decision& decision);
  void hear(const SceneMessage& message);
  // For a reset, which a restart follows. False if the storage refuses.
  bool erase();

  [[nodiscard]] const MotionScene& scene() const { return scene_; }
  [[nodiscard]] bool isAheadOfDesktop() const { return decisions_.length() > 0; }

 private:
  void save(Writer& log);

  MotionScene scene_{};
  List<Decision, kMaxDecisions> decisions_;
  // The number of the first decision. It starts at random, so that none is taken for one from before an erasing.
  std::optional<int32_t> serial_;
  bool isUnsaved_ = false;
  Stored<SceneRecord> stored_{"scene"};
};

}  // namespace twinpet::app
