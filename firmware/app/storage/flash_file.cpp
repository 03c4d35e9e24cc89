#include "app/storage/flash_file.h"

#include "runtime/hex.h"

namespace twinpet::app {
namespace {

static_assert(board::kSectorBytes % kPieceBytes == 0 && kSlotPackAt % kPieceBytes == 0);

bool hasErasedInTick = false;

bool eraseAndNote(board::Partition partition, int32_t at) {
  hasErasedInTick = true;
  return board::eraseSector(partition, at);
}

bool writeMarkAt(board::Partition partition, int32_t at, const SlotMark& mark) {
  Array<uint8_t, kMarkBytes> bytes{};
  writeMark(bytes, mark);
  return board::writeFlash(partition, at, bytes);
}

}  // namespace

bool FlashFile::hasJustErased() { return hasErasedInTick; }

void FlashFile::beginTick() { hasErasedInTick = false; }

SlotMark FlashFile::markAt(board::Partition partition, int32_t at) {
  return markOfSlot({board::dataFlash(partition).begin() + at, kMarkBytes});
}

Span<const uint8_t> FlashFile::bytesAt(board::Partition partition, int32_t at, int32_t length) {
  return {board::dataFlash(partition).begin() + at + kSlotPackAt, length};
}

bool FlashFile::isIntactAt(board::Partition partition, int32_t at) {
  const SlotMark mark = markAt(partition, at);
  return mark.length <= board::dataFlash(partition).length() - at - kSlotPackAt &&
         addToChecksum(kEmptyChecksum, bytesAt(partition, at, mark.length)) == mark.checksum;
}

// Bits can be cleared with no erasing.
bool FlashFile::removeAt(board::Partition partition, int32_t at) { return writeMarkAt(partition, at, {}); }

std::optional<FlashFile> FlashFile::create(board::Partition partition, int32_t at, const SlotMark& mark) {
  if (!eraseAndNote(partition, at)) return std::nullopt;
  return FlashFile(partition, at, mark);
}

bool FlashFile::add(Span<const uint8_t> piece) {
  const int32_t at = at_ + kSlotPackAt + writtenBytes_;
  if (at % board::kSectorBytes == 0 && !eraseAndNote(partition_, at)) return false;
  if (!board::writeFlash(partition_, at, piece)) return false;
  // From the flash, so that a bad write shows too.
  checksum_ = addToChecksum(checksum_, {written().end(), piece.length()});
  writtenBytes_ += piece.length();
  return true;
}

bool FlashFile::addHex(std::string_view hex) {
  Array<uint8_t, kPieceBytes> buffer{};
  const Span<uint8_t> piece = {buffer.begin(), nextPieceBytes()};
  return readHex(hex, piece) && add(piece);
}

bool FlashFile::commit() const { return checksum_ == mark_.checksum && writeMarkAt(partition_, at_, mark_); }

}  // namespace twinpet::app
