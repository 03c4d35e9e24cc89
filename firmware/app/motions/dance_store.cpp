#include "app/motions/dance_store.h"

#include <initializer_list>

namespace twinpet::app {
namespace {

constexpr board::Partition kDancesPartition = board::Partition::kDances;
constexpr int32_t kFirstDanceAt = MotionTable::kFlashBytes;

int32_t endOfDances() { return board::dataFlash(kDancesPartition).length(); }

}  // namespace

bool DanceStore::exists() { return endOfDances() > kFirstDanceAt; }

void DanceStore::start() {
  for (int32_t at = kFirstDanceAt; at < endOfDances() && !shelved_.isFull();) {
    const SlotMark mark = FlashFile::markAt(kDancesPartition, at);
    const bool isDance = mark.generation == kDanceMagic && FlashFile::isIntactAt(kDancesPartition, at) &&
                         isSoundDance(FlashFile::bytesAt(kDancesPartition, at, mark.length));
    if (isDance) shelved_.push({at, mark.length, mark.checksum});
    at += FlashFile::roomFor(isDance ? mark.length : 0);
  }
}

Span<const uint8_t> DanceStore::find(int32_t dance) const {
  for (const Shelved& shelved : shelved_) {
    if (shelved.dance == dance) return FlashFile::bytesAt(kDancesPartition, shelved.at, shelved.length);
  }
  return {};
}

std::optional<int32_t> DanceStore::makeRoom(int32_t length, Need need, const Wishes& wishes) {
  const int32_t room = FlashFile::roomFor(length);
  for (const Need spared : {Need::kNone, Need::kLoaded, Need::kInUse}) {
    const std::optional<int32_t> at = spared <= need ? placeFor(room, spared, wishes) : std::nullopt;
    if (!at) continue;
    for (int32_t index = shelved_.length() - 1; index >= 0; --index) {
      const Shelved& shelved = shelved_[index];
      const bool isOneTooMany = shelved_.isFull() && wishes.needOf(shelved.dance) < spared;
      if (!shelved.overlaps(*at, room) && !isOneTooMany) continue;
      FlashFile::removeAt(kDancesPartition, shelved.at);
      shelved_.removeAt(index);
    }
    return at;
  }
  return std::nullopt;
}

// Dances replace no older ones, so the mark's first word says only what the file is.
std::optional<FlashFile> DanceStore::create(int32_t at, int32_t length, int32_t dance) {
  return FlashFile::create(kDancesPartition, at, {kDanceMagic, length, dance});
}

bool DanceStore::keep(const FlashFile& file) {
  if (!isSoundDance(file.written()) || !file.commit()) return false;
  shelved_.push({file.at(), file.mark().length, file.mark().checksum});
  return true;
}

std::optional<int32_t> DanceStore::placeFor(int32_t room, Need spared, const Wishes& wishes) const {
  decltype(shelved_) staying;
  for (const Shelved& shelved : shelved_) {
    if (wishes.needOf(shelved.dance) >= spared) staying.push(shelved);
  }
  int32_t at = kFirstDanceAt;
  for (bool hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (const Shelved& shelved : staying) {
      if (!shelved.overlaps(at, room)) continue;
      at = shelved.end();
      hasMoved = true;
    }
  }
  if (staying.isFull() || at + room > endOfDances()) return std::nullopt;
  return at;
}

}  // namespace twinpet::app
