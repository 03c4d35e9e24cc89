#pragma once

#include "app/storage/flash_file.h"

namespace twinpet::app {

// One file in two slots at the start of a partition. They are written in turn, so a power cut spares the older.
template <board::Partition Where, int32_t SlotBytes>
class FlashSlots {
 public:
  static bool exist() { return board::dataFlash(Where).length() >= 2 * SlotBytes; }

  // Finds the newest slot whose mark fits what it holds.
  void start(int32_t maxLength) {
    for (int32_t at = 0; exist() && at < 2 * SlotBytes; at += SlotBytes) {
      const SlotMark mark = FlashFile::markAt(Where, at);
      if (mark.length > maxLength || mark.generation <= mark_.generation || !FlashFile::isIntactAt(Where, at)) continue;
      at_ = at;
      mark_ = mark;
    }
  }

  // The next file, in the other slot. It counts once `keep` has taken it.
  [[nodiscard]] std::optional<FlashFile> create(int32_t length, int32_t checksum) const {
    const int32_t spareAt = mark_.length > 0 && at_ == 0 ? SlotBytes : 0;
    return FlashFile::create(Where, spareAt, {wrapAdd(mark_.generation, 1), length, checksum});
  }

  bool keep(const FlashFile& file) {
    if (!file.commit()) return false;
    at_ = file.at();
    mark_ = file.mark();
    return true;
  }

  [[nodiscard]] Span<const uint8_t> bytes() const {
    return mark_.length == 0 ? Span<const uint8_t>() : FlashFile::bytesAt(Where, at_, mark_.length);
  }

  [[nodiscard]] int32_t checksum() const { return mark_.checksum; }

 private:
  int32_t at_ = 0;
  SlotMark mark_{};
};

}  // namespace twinpet::app
