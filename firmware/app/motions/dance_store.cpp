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
  for (int32_t at = kFirstDanceAt; at < endOfDances() && !entries_.isFull();) {
    const SlotMark mark = FlashFile::markAt(kDancesPartition, at);
    const bool isDance = mark.generation == kDanceMagic && FlashFile::isIntactAt(kDancesPartition, at) &&
                         isSoundDance(FlashFile::bytesAt(kDancesPartition, at, mark.length));
    if (isDance) entries_.push({at, mark.length, mark.checksum});
    at += FlashFile::roomFor(isDance ? mark.length : 0);
  }
}

Span<const uint8_t> DanceStore::find(int32_t dance) const {
  for (const Entry& entry : entries_) {
    if (entry.dance == dance) return FlashFile::bytesAt(kDancesPartition, entry.at, entry.length);
  }
  return {};
}

std::optional<int32_t> DanceStore::makeRoom(int32_t length, Need need, const WantedDances& wanted) {
  const int32_t room = FlashFile::roomFor(length);
  for (const Need spared : {Need::kNone, Need::kLoaded, Need::kInUse}) {
    const std::optional<int32_t> at = spared <= need ? placeFor(room, spared, wanted) : std::nullopt;
    if (!at) continue;
    for (int32_t index = entries_.length() - 1; index >= 0; --index) {
      const Entry& entry = entries_[index];
      const bool isOneTooMany = entries_.isFull() && wanted.needOf(entry.dance) < spared;
      if (!entry.overlaps(*at, room) && !isOneTooMany) continue;
      FlashFile::removeAt(kDancesPartition, entry.at);
      entries_.removeAt(index);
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
  entries_.push({file.at(), file.mark().length, file.mark().checksum});
  return true;
}

std::optional<int32_t> DanceStore::placeFor(int32_t room, Need spared, const WantedDances& wanted) const {
  decltype(entries_) staying;
  for (const Entry& entry : entries_) {
    if (wanted.needOf(entry.dance) >= spared) staying.push(entry);
  }
  int32_t at = kFirstDanceAt;
  for (bool hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (const Entry& entry : staying) {
      if (!entry.overlaps(at, room)) continue;
      at = entry.end();
      hasMoved = true;
    }
  }
  if (staying.isFull() || at + room > endOfDances()) return std::nullopt;
  return at;
}

}  // namespace twinpet::app
