#pragma once

#include <optional>

#include "app/storage/flash_file.h"
#include "generated/protocol/messages.h"

namespace twinpet::app {

// Keeps one character's pack in flash. A new one goes into the other slot, and counts only once it is whole and marked.
class PackStore {
 public:
  // Finds the newest slot whose mark fits what it holds.
  void start();
  // Begins a tick.
  void poll(int32_t elapsedMs);

  void begin(const FileMessage& file);
  // True when this piece has completed a sound pack, which is now the stored one.
  bool add(std::string_view hex);
  void abandon() { arriving_.reset(); }

  // Empty if there is none.
  [[nodiscard]] Span<const uint8_t> pack() const;
  // 0 if there is no pack, and nothing if there is no room for one.
  [[nodiscard]] std::optional<int32_t> checksum() const;
  [[nodiscard]] std::optional<int32_t> arrivedPercent() const;

 private:
  [[nodiscard]] int32_t spareSlotAt() const { return mark_.length > 0 && slotAt_ == 0 ? kSlotBytes : 0; }

  int32_t slotAt_ = 0;
  SlotMark mark_{};
  std::optional<FlashFile> arriving_;
  int32_t idleMs_ = 0;
};

}  // namespace twinpet::app
