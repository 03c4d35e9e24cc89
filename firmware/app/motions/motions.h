#pragma once

#include "app/motions/dance_fetcher.h"
#include "app/motions/scene_keeper.h"
#include "generated/motion/act.h"
#include "generated/pet/pet.h"
#include "generated/protocol/messages.h"

namespace twinpet::app {

// Why a motion cannot be played in full yet. With neither, its dance has not been asked for.
struct Lack {
  std::optional<int32_t> percent;
  std::optional<DanceFault> fault;
};

// The pet's slot: what is in it, where that has got to, and all that it is chosen from.
class Motions {
 public:
  void start(Device& device);
  bool eraseScene() { return keeper_.erase(); }
  // Begins a tick.
  void advance(int32_t elapsedMs) { advancePlayhead(playhead_, elapsedMs); }
  // Stores, and asks, after the link has had its turn.
  void poll(Device& device, int32_t elapsedMs);
  void hangUp(Pet& pet);

  // The owner's choice on this device. It holds at once.
  void choose(Pet& pet, const Decision& decision);

  void hear(Pet& pet, const SceneMessage& message);
  void hear(Pet& pet, const MotionMessage& message);
  void hear(const PlayheadMessage& message, int32_t linkAgeMs);
  void hear(Device& device, const DanceMessage& message);
  void hear(Device& device, const PieceMessage& message);

  // It points into the flash, so it is good only for this tick.
  void fill(Act& act) const;
  [[nodiscard]] const MotionScene& scene() const { return keeper_.scene(); }
  [[nodiscard]] const MotionTable& table() const { return table_; }
  [[nodiscard]] int32_t inUse() const { return inUse_; }
  [[nodiscard]] const Playhead& playhead() const { return playhead_; }
  // Nothing if all its dances are here.
  [[nodiscard]] std::optional<Lack> lackOf(int32_t motion) const;
  // Changes whenever a picture may have, time aside.
  [[nodiscard]] uint32_t revision() const { return revision_; }

 private:
  // Brings the playhead and the pet into line with the scene.
  void fit(Pet& pet);
  void fetch(Device& device);

  SceneKeeper keeper_;
  MotionTable table_;
  DanceStore store_;
  DanceFetcher fetcher_;
  int32_t inUse_ = kNoneMotion;
  Playhead playhead_ = newPlayhead(1);
  uint32_t revision_ = 0;
};

}  // namespace twinpet::app
