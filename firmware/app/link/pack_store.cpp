#include "app/link/pack_store.h"

#include "generated/protocol/beacon.h"
#include "generated/sprite/check_pack.h"

namespace twinpet::app {
namespace {

static_assert(kSlotBytes % board::kSectorBytes == 0 && kSlotPackAt + kMaxDevicePackBytes <= kSlotBytes);

constexpr board::Partition kPacksPartition = board::Partition::kPacks;

bool hasRoomForPacks() { return board::dataFlash(kPacksPartition).length() >= kPackSlots * kSlotBytes; }

}  // namespace

void PackStore::start() {
  for (int32_t at = 0; hasRoomForPacks() && at < kPackSlots * kSlotBytes; at += kSlotBytes) {
    const SlotMark mark = FlashFile::markAt(kPacksPartition, at);
    if (mark.length > kMaxDevicePackBytes || mark.generation <= mark_.generation) continue;
    if (!FlashFile::isIntactAt(kPacksPartition, at)) continue;
    slotAt_ = at;
    mark_ = mark;
  }
}

void PackStore::poll(int32_t elapsedMs) { idleMs_ += minOf(elapsedMs, kSilenceMs - idleMs_); }

void PackStore::begin(const FileMessage& file) {
  if (!hasRoomForPacks()) return;
  const SlotMark mark = {wrapAdd(mark_.generation, 1), file.bytes, file.checksum};
  arriving_ = FlashFile::create(kPacksPartition, spareSlotAt(), mark);
  idleMs_ = 0;
}

bool PackStore::add(std::string_view hex) {
  if (arriving_ && !arriving_->addHex(hex)) abandon();
  idleMs_ = 0;
  if (!arriving_ || !arriving_->isWhole()) return false;

  const FlashFile arrived = *arriving_;
  abandon();
  if (!isSoundPack(arrived.written()) || !arrived.commit()) return false;
  slotAt_ = arrived.at();
  mark_ = arrived.mark();
  return true;
}

Span<const uint8_t> PackStore::pack() const {
  return mark_.length == 0 ? Span<const uint8_t>() : FlashFile::bytesAt(kPacksPartition, slotAt_, mark_.length);
}

std::optional<int32_t> PackStore::checksum() const {
  if (!hasRoomForPacks()) return std::nullopt;
  return mark_.checksum;
}

std::optional<int32_t> PackStore::arrivedPercent() const {
  // The desktop may have chosen another character meanwhile.
  if (!arriving_ || idleMs_ == kSilenceMs) return std::nullopt;
  return arriving_->percent();
}

}  // namespace twinpet::app
