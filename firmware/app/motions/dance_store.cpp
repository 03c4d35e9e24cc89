#include "app/motions/dance_store.h"

#include "app/motions/table_file.h"

namespace twinpet::app {
namespace {

constexpr board::Partition kDancesPartition = board::Partition::kDances;
constexpr int32_t kFirstDanceAt = TableFile::kFlashBytes;

int32_t endOfDances() { return board::dataFlash(kDancesPartition).length(); }

StoredDance storedAt(int32_t at, const SlotMark& mark) {
  return {mark.checksum, mark.length, {at, at + FlashFile::roomFor(mark.length)}};
}

}  // namespace

bool DanceStore::exists() { return endOfDances() > kFirstDanceAt; }

void DanceStore::start() {
  for (int32_t at = kFirstDanceAt; at < endOfDances() && !stored_.isFull();) {
    const SlotMark mark = FlashFile::markAt(kDancesPartition, at);
    const bool isDance = mark.generation == kDanceMagic && FlashFile::isIntactAt(kDancesPartition, at) &&
                         isSoundDance(FlashFile::bytesAt(kDancesPartition, at, mark.length));
    if (isDance) stored_.push(storedAt(at, mark));
    at += FlashFile::roomFor(isDance ? mark.length : 0);
  }
}

Span<const uint8_t> DanceStore::find(int32_t dance) const {
  for (const StoredDance& each : stored_) {
    if (each.dance == dance) return FlashFile::bytesAt(kDancesPartition, each.range.at, each.length);
  }
  return {};
}

std::optional<int32_t> DanceStore::makeRoom(int32_t length, int32_t need, const WantedDances& wanted) {
  const int32_t room = FlashFile::roomFor(length);
  for (int32_t spared = kUnneeded; spared <= need; ++spared) {
    const auto place = placeForDance(stored_, {kFirstDanceAt, endOfDances()}, room, wanted, spared);
    if (!place) continue;
    for (int32_t index = stored_.length() - 1; index >= 0; --index) {
      const StoredDance& each = stored_[index];
      const bool isOneTooMany = stored_.isFull() && wanted.needOf(each.dance) < spared;
      if (!rangesOverlap(each.range, *place) && !isOneTooMany) continue;
      FlashFile::removeAt(kDancesPartition, each.range.at);
      stored_.removeAt(index);
    }
    return place->at;
  }
  return std::nullopt;
}

// Dances replace no older ones, so the mark's first word says only what the file is.
std::optional<FlashFile> DanceStore::create(int32_t at, int32_t length, int32_t dance) {
  return FlashFile::create(kDancesPartition, at, {kDanceMagic, length, dance});
}

bool DanceStore::keep(const FlashFile& file) {
  if (!isSoundDance(file.written()) || !file.commit()) return false;
  stored_.push(storedAt(file.at(), file.mark()));
  return true;
}

}  // namespace twinpet::app
