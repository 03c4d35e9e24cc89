#pragma once

#include "app/storage/flash_slots.h"
#include "generated/motion/motion_table.h"

namespace twinpet::app {

// Keeps the motion table at the start of the dances' partition, in two copies that are written in turn.
class TableFile {
 public:
  static constexpr int32_t kCopyBytes = 2 * board::kSectorBytes;
  static constexpr int32_t kFlashBytes = 2 * kCopyBytes;

  void load(MotionTable& table);
  void noteChange();
  // Stores a piece, if there is anything new.
  void poll(const MotionTable& table, int32_t elapsedMs);

 private:
  using Slots = FlashSlots<board::Partition::kDances, kCopyBytes>;

  void beginSaving(const MotionTable& table);
  void savePiece(const MotionTable& table);

  Slots slots_;
  std::optional<int32_t> saveInMs_;
  std::optional<FlashFile> saving_;
};

}  // namespace twinpet::app
