#include "app/link/pack_store.h"

#include "app/board.h"
#include "generated/link/checksum.h"
#include "generated/spec/beacon.h"
#include "generated/sprite/check_pack.h"
#include "runtime/hex.h"

namespace twinpet::app {
namespace {

static_assert(kSlotBytes % board::kSectorBytes == 0 && board::kSectorBytes % kPieceBytes == 0);
static_assert(kSlotPackAt + kMaxDevicePackBytes <= kSlotBytes);

bool hasRoomForPacks() { return board::dataFlash().length() >= kPackSlots * kSlotBytes; }

Span<const uint8_t> flashAt(int32_t at, int32_t length) { return {board::dataFlash().begin() + at, length}; }

}  // namespace

void PackStore::start() {
  for (int32_t at = 0; hasRoomForPacks() && at < kPackSlots * kSlotBytes; at += kSlotBytes) {
    const SlotMark mark = markOfSlot(flashAt(at, kMarkBytes));
    if (mark.length > kMaxDevicePackBytes || mark.generation <= mark_.generation) continue;
    if (addToChecksum(kEmptyChecksum, flashAt(at + kSlotPackAt, mark.length)) != mark.checksum) continue;
    slotAt_ = at;
    mark_ = mark;
  }
}

void PackStore::poll(int32_t elapsedMs) {
  hasJustErased_ = false;
  if (arriving_) arriving_->idleMs += minOf(elapsedMs, kSilenceMs - arriving_->idleMs);
}

void PackStore::begin(const FileMessage& file) {
  abandon();
  if (!hasRoomForPacks() || !erase(spareSlotAt())) return;
  arriving_ = {{wrapAdd(mark_.generation, 1), file.bytes, file.checksum}, 0, kEmptyChecksum, 0};
}

bool PackStore::add(std::string_view hex) {
  if (!arriving_) return false;
  Arriving arriving = *arriving_;
  abandon();

  Array<uint8_t, kPieceBytes> buffer{};
  const Span<uint8_t> piece = {buffer.begin(), minOf(kPieceBytes, arriving.mark.length - arriving.writtenBytes)};
  const int32_t at = spareSlotAt() + kSlotPackAt + arriving.writtenBytes;
  if (!readHex(hex, piece) || (at % board::kSectorBytes == 0 && !erase(at)) || !board::writeFlash(at, piece))
    return false;

  // From the flash, so that a bad write shows too.
  arriving.checksum = addToChecksum(arriving.checksum, flashAt(at, piece.length()));
  arriving.writtenBytes += piece.length();
  arriving.idleMs = 0;
  if (arriving.writtenBytes == arriving.mark.length) return commit(arriving);
  arriving_ = arriving;
  return false;
}

Span<const uint8_t> PackStore::pack() const {
  return mark_.length == 0 ? Span<const uint8_t>() : flashAt(slotAt_ + kSlotPackAt, mark_.length);
}

std::optional<int32_t> PackStore::checksum() const {
  if (!hasRoomForPacks()) return std::nullopt;
  return mark_.checksum;
}

std::optional<int32_t> PackStore::arrivedPercent() const {
  // The desktop may have chosen another character meanwhile.
  if (!arriving_ || arriving_->idleMs == kSilenceMs) return std::nullopt;
  return arriving_->writtenBytes * 100 / arriving_->mark.length;
}

bool PackStore::erase(int32_t at) {
  hasJustErased_ = true;
  return board::eraseSector(at);
}

bool PackStore::commit(const Arriving& arrived) {
  const int32_t at = spareSlotAt();
  if (arrived.checksum != arrived.mark.checksum || !isSoundPack(flashAt(at + kSlotPackAt, arrived.mark.length)))
    return false;
  Array<uint8_t, kMarkBytes> bytes{};
  writeMark(bytes, arrived.mark);
  if (!board::writeFlash(at, bytes)) return false;
  slotAt_ = at;
  mark_ = arrived.mark;
  return true;
}

}  // namespace twinpet::app
