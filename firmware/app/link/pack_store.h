#pragma once

#include <optional>

#include "generated/spec/messages.h"
#include "generated/sprite/slots.h"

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
  // Erasing is slow, so nothing more should be taken in during this tick.
  [[nodiscard]] bool hasJustErased() const { return hasJustErased_; }

 private:
  struct Arriving {
    SlotMark mark;
    int32_t writtenBytes;
    int32_t checksum;
    int32_t idleMs;
  };

  bool erase(int32_t at);
  bool commit(const Arriving& arrived);
  [[nodiscard]] int32_t spareSlotAt() const { return mark_.length > 0 && slotAt_ == 0 ? kSlotBytes : 0; }

  int32_t slotAt_ = 0;
  SlotMark mark_{};
  std::optional<Arriving> arriving_;
  bool hasJustErased_ = false;
};

}  // namespace twinpet::app
