#pragma once

#include "app/storage/flash_file.h"
#include "generated/motion/stored_dances.h"

namespace twinpet::app {

// Baked dances in flash, each in one piece so that it can be played where it lies, and known by its checksum.
// One stays until its room is needed.
class DanceStore {
 public:
  static bool exists();

  // Finds those that are whole.
  void start();
  // Empty if it is not there.
  [[nodiscard]] Span<const uint8_t> find(int32_t dance) const;

  // Where a dance can go. For that it gives up dances that are needed less, and only if that is enough.
  std::optional<int32_t> makeRoom(int32_t length, int32_t need, const WantedDances& wanted);
  static std::optional<FlashFile> create(int32_t at, int32_t length, int32_t dance);
  // Takes a file that is whole. False unless it is a sound dance, and the one that was announced.
  bool keep(const FlashFile& file);

 private:
  StoredDances stored_;
};

}  // namespace twinpet::app
