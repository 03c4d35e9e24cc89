#include "app/motions/table_file.h"

#include <cstddef>
#include <cstring>

namespace twinpet::app {
namespace {

// A slider that is being dragged does not wear the flash.
constexpr int32_t kMotionTableSettleMs = 500;

// The released layout. Any change to it needs a new version, after which the desktop tells it all again.
constexpr int32_t kTableVersion = 1;

struct StoredLayer {
  int32_t dance;
  int16_t weight;
  int16_t mask;
};

struct StoredMotion {
  int32_t motion;
  int32_t dance;
  // 0 in a row that is not used.
  int32_t lengthMs;
  Text<kMotionNameBytes> name;
  Array<StoredLayer, kMaxLayers> layers;
  Array<int16_t, kOffsetCount> offsetDegrees;
  uint8_t layerCount;
  uint8_t speed;
};

struct StoredTable {
  int32_t version;
  Array<StoredMotion, kMaxLoaded> listed;
  int32_t count;
  StoredMotion pinned;
};

constexpr int32_t kTableBytes = sizeof(StoredTable);
static_assert(kTableBytes == 5888 && FlashFile::roomFor(kTableBytes) <= TableFile::kCopyBytes);

StoredMotion storedFrom(const ListedMotion& listed) {
  StoredMotion stored = {listed.motion,
                         listed.dance,
                         listed.lengthMs,
                         listed.name.view(),
                         {},
                         listed.offsetDegrees,
                         0,
                         static_cast<uint8_t>(listed.speed)};
  for (const auto& [dance, weight, mask] : listed.layers) {
    stored.layers[stored.layerCount++] = {dance, static_cast<int16_t>(weight), static_cast<int16_t>(mask)};
  }
  return stored;
}

ListedMotion listedFrom(const StoredMotion& stored) {
  ListedMotion listed = {stored.motion, stored.dance, stored.lengthMs,     stored.speed,
                         stored.name,   {},           stored.offsetDegrees};
  for (const auto& [dance, weight, mask] : Span<const StoredLayer>(stored.layers.begin(), stored.layerCount)) {
    listed.layers.push({dance, weight, kMasks[mask]});
  }
  return listed;
}

template <typename Part>
Part partAt(Span<const uint8_t> bytes, size_t at) {
  Part part;
  std::memcpy(&part, bytes.begin() + at, sizeof part);
  return part;
}

// Gives the bytes of a `StoredTable` part by part, since the stack has no room for a whole one.
template <typename Take>
void forEachPart(const MotionTable& table, const Take& take) {
  const auto give = [&](const auto& part) { take({reinterpret_cast<const uint8_t*>(&part), sizeof part}); };
  give(kTableVersion);
  for (int32_t index = 0; index < kMaxLoaded; ++index) {
    give(index < table.listed.length() ? storedFrom(table.listed[index]) : StoredMotion{});
  }
  give(table.listed.length());
  give(table.pinned ? storedFrom(*table.pinned) : StoredMotion{});
}

}  // namespace

void TableFile::load(MotionTable& table) {
  slots_.start(kCopyBytes);
  const Span<const uint8_t> bytes = slots_.bytes();
  if (bytes.length() != kTableBytes || read31(bytes, 0) != kTableVersion) return;
  for (int32_t index = 0; index < read31(bytes, offsetof(StoredTable, count)); ++index) {
    table.set(listedFrom(partAt<StoredMotion>(bytes, offsetof(StoredTable, listed) + index * sizeof(StoredMotion))),
              false);
  }
  const auto pinned = partAt<StoredMotion>(bytes, offsetof(StoredTable, pinned));
  if (pinned.lengthMs > 0) table.set(listedFrom(pinned), true);
}

void TableFile::noteChange() {
  saving_.reset();
  saveInMs_ = kMotionTableSettleMs;
}

void TableFile::poll(const MotionTable& table, int32_t elapsedMs) {
  if (saveInMs_) saveInMs_ = maxOf(*saveInMs_ - elapsedMs, 0);
  if (FlashFile::hasJustErased()) return;
  if (saveInMs_ == 0) return beginSaving(table);
  if (saving_) savePiece(table);
}

void TableFile::beginSaving(const MotionTable& table) {
  saveInMs_.reset();
  int32_t checksum = kEmptyChecksum;
  forEachPart(table, [&](Span<const uint8_t> part) { checksum = addToChecksum(checksum, part); });
  if (Slots::exist() && checksum != slots_.checksum()) saving_ = slots_.create(kTableBytes, checksum);
}

void TableFile::savePiece(const MotionTable& table) {
  FlashFile& file = *saving_;
  Array<uint8_t, kPieceBytes> piece{};
  int32_t partStart = -file.written().length();
  forEachPart(table, [&](Span<const uint8_t> part) {
    const int32_t end = minOf(partStart + part.length(), kPieceBytes);
    for (int32_t at = maxOf(partStart, 0); at < end; ++at) piece[at] = part[at - partStart];
    partStart += part.length();
  });
  const bool isAdded = file.add({piece.begin(), file.nextPieceBytes()});
  if (isAdded && !file.isWhole()) return;
  if (isAdded) slots_.keep(file);
  saving_.reset();
}

}  // namespace twinpet::app
