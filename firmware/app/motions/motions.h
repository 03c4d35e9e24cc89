#pragma once

#include "app/motions/dance_fetcher.h"
#include "app/motions/table_file.h"
#include "app/storage/stored.h"
#include "generated/motion/motion_slot.h"
#include "generated/protocol/messages.h"
#include "generated/protocol/scene_keeper.h"
#include "generated/screens/motions/motions_view.h"

namespace twinpet::app {

// Joins the pet's slot, and all that it is chosen from, to the storage, the flash and the link.
class Motions {
 public:
  void start(Device& device);
  // For a reset, which a restart follows. False if the storage refuses.
  bool eraseScene();
  // Begins a tick.
  void advance(int32_t elapsedMs) { advancePlayhead(slot_.playhead, elapsedMs); }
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
  [[nodiscard]] MotionsView view(bool isLinked) const;
  [[nodiscard]] const MotionTable& table() const { return table_; }
  [[nodiscard]] const Playhead& playhead() const { return slot_.playhead; }
  // Changes whenever a picture may have, time aside.
  [[nodiscard]] uint32_t revision() const { return revision_; }

 private:
  void fit(Pet& pet);
  // The rows are kept up to date, so that a view costs next to nothing.
  void listRows();
  void noteLacks();
  // Nothing if all of a file's dances are here.
  [[nodiscard]] std::optional<Lack> lackOf(int32_t motion) const;
  void saveScene(Writer& log);
  void fetch(Device& device);

  SceneKeeper keeper_;
  Stored<SceneRecord> storedScene_{"scene"};
  MotionTable table_;
  TableFile tableFile_;
  DanceStore store_;
  DanceFetcher fetcher_;
  MotionSlot slot_;
  MotionRows rows_;
  std::optional<Lack> lack_;
  uint32_t revision_ = 0;
};

}  // namespace twinpet::app
