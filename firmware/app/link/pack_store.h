#pragma once

#include <optional>

#include "app/storage/flash_slots.h"
#include "generated/protocol/messages.h"
#include "generated/spec/characters.h"

namespace twinpet::app {

// Keeps one character's pack in flash. A new one goes into the other slot, and counts only once it is whole and marked.
class PackStore {
 public:
  void start() { slots_.start(kMaxDevicePackBytes); }
  // Begins a tick.
  void poll(int32_t elapsedMs);

  void begin(const FileMessage& file);
  // True when this piece has completed a sound pack, which is now the stored one.
  bool add(std::string_view hex);
  void abandon() { arriving_.reset(); }

  // Empty if there is none.
  [[nodiscard]] Span<const uint8_t> pack() const { return slots_.bytes(); }
  // 0 if there is no pack, and nothing if there is no room for one.
  [[nodiscard]] std::optional<int32_t> checksum() const;
  [[nodiscard]] std::optional<int32_t> arrivedPercent() const;

 private:
  using Slots = FlashSlots<board::Partition::kPacks, kSlotBytes>;

  Slots slots_;
  std::optional<FlashFile> arriving_;
  int32_t idleMs_ = 0;
};

}  // namespace twinpet::app
