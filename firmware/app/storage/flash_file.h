#pragma once

#include <optional>
#include <string_view>

#include "app/board.h"
#include "generated/protocol/checksum.h"
#include "generated/protocol/slots.h"

namespace twinpet::app {

// A file in a data partition: from the start of a sector its mark, and then its bytes. It is written a piece at a
// time and the mark last of all, so a power cut leaves either the whole file or none.
class FlashFile {
 public:
  // Erasing is slow, so after it nothing more should be taken in or written during the same tick.
  static bool hasJustErased();
  static void beginTick();

  static SlotMark markAt(board::Partition partition, int32_t at);
  // Whole sectors, for a file of this length.
  static constexpr int32_t roomFor(int32_t length) {
    return (kSlotPackAt + length + board::kSectorBytes - 1) / board::kSectorBytes * board::kSectorBytes;
  }
  static Span<const uint8_t> bytesAt(board::Partition partition, int32_t at, int32_t length);
  // Whether the mark that lies there fits the bytes after it. This reads them all.
  static bool isIntactAt(board::Partition partition, int32_t at);
  static bool removeAt(board::Partition partition, int32_t at);

  // Nothing if the flash refuses.
  static std::optional<FlashFile> create(board::Partition partition, int32_t at, const SlotMark& mark);
  [[nodiscard]] int32_t nextPieceBytes() const { return minOf(kPieceBytes, mark_.length - writtenBytes_); }
  bool add(Span<const uint8_t> piece);
  bool addHex(std::string_view hex);
  // Marks it, unless what was written differs from what the mark says.
  [[nodiscard]] bool commit() const;

  [[nodiscard]] int32_t at() const { return at_; }
  [[nodiscard]] const SlotMark& mark() const { return mark_; }
  [[nodiscard]] Span<const uint8_t> written() const { return bytesAt(partition_, at_, writtenBytes_); }
  [[nodiscard]] bool isWhole() const { return writtenBytes_ == mark_.length; }
  [[nodiscard]] int32_t percent() const { return writtenBytes_ * 100 / mark_.length; }

 private:
  FlashFile(board::Partition partition, int32_t at, const SlotMark& mark)
      : partition_(partition), at_(at), mark_(mark) {}

  board::Partition partition_;
  int32_t at_;
  SlotMark mark_;
  int32_t writtenBytes_ = 0;
  int32_t checksum_ = kEmptyChecksum;
};

}  // namespace twinpet::app
