#include "app/link/pack_store.h"

#include "generated/protocol/beacon.h"
#include "generated/sprite/check_pack.h"

namespace twinpet::app {

static_assert(kPackSlots == 2 && kSlotBytes % board::kSectorBytes == 0 &&
              kSlotPackAt + kMaxDevicePackBytes <= kSlotBytes);

void PackStore::poll(int32_t elapsedMs) { idleMs_ += minOf(elapsedMs, kSilenceMs - idleMs_); }

void PackStore::begin(const FileMessage& file) {
  if (!Slots::exist()) return;
  arriving_ = slots_.create(file.bytes, file.checksum);
  idleMs_ = 0;
}

bool PackStore::add(std::string_view hex) {
  if (arriving_ && !arriving_->addHex(hex)) abandon();
  idleMs_ = 0;
  if (!arriving_ || !arriving_->isWhole()) return false;

  const FlashFile arrived = *arriving_;
  abandon();
  return isSoundPack(arrived.written()) && slots_.keep(arrived);
}

std::optional<int32_t> PackStore::checksum() const {
  if (!Slots::exist()) return std::nullopt;
  return slots_.checksum();
}

std::optional<int32_t> PackStore::arrivedPercent() const {
  // The desktop may have chosen another character meanwhile.
  if (!arriving_ || idleMs_ == kSilenceMs) return std::nullopt;
  return arriving_->percent();
}

}  // namespace twinpet::app
