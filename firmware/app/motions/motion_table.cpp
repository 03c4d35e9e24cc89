#include "app/motions/motion_table.h"

#include <cstring>

#include "app/motions/hex_lists.h"

namespace twinpet::app {
namespace {

// A slider that is being dragged does not wear the flash.
constexpr int32_t kMotionTableSettleMs = 500;
constexpr ListedMotion kUntoldMotion = {kFollows, 0, 1, {}, {}, {}, 0, kUsualSpeed};

ListedMotion listedFrom(const MotionMessage& message) {
  ListedMotion listed = {message.motion, message.dance, message.lengthMs, message.name, {}, {}, 0, 0};
  listed.speed = static_cast<uint8_t>(message.speed);
  for (std::string_view layers = message.layers; !layers.empty(); ++listed.layerCount) {
    ListedLayer& layer = listed.layers[listed.layerCount];
    layer.dance = takeHexNumber(layers);
    layer.weight = static_cast<int16_t>(minOf(takeHexNumber(layers), 100));
    layer.mask = static_cast<int16_t>(takeHexNumber(layers) % kMasks.length());
  }
  std::string_view offsets = message.offsets;
  for (int16_t& degrees : listed.offsetDegrees) {
    degrees = static_cast<int16_t>(static_cast<int16_t>(takeHexNumber(offsets, 2)) % 360);
  }
  return listed;
}

}  // namespace

void MotionTable::start() {
  table_.version = kTableVersion;
  slots_.start(kCopyBytes);
  const Span<const uint8_t> bytes = slots_.bytes();
  if (bytes.length() != tableBytes().length()) return;
  if (read31(bytes, 0) == kTableVersion) std::memcpy(&table_, bytes.begin(), sizeof table_);
}

void MotionTable::poll(int32_t elapsedMs) {
  if (saveInMs_) saveInMs_ = maxOf(*saveInMs_ - elapsedMs, 0);
  if (FlashFile::hasJustErased()) return;
  if (saveInMs_ == 0) return beginSaving();
  if (!saving_) return;

  FlashFile& file = *saving_;
  const bool isAdded = file.add({tableBytes().begin() + file.written().length(), file.nextPieceBytes()});
  if (isAdded && !file.isWhole()) return;
  if (isAdded) slots_.keep(file);
  saving_.reset();
}

void MotionTable::set(const MotionMessage& message) {
  noteChange();
  ListedMotion* place = message.isPinned ? &table_.pinned : nullptr;
  for (ListedMotion& listed : table_.listed) {
    if (place == nullptr && listed.motion == message.motion) place = &listed;
  }
  if (place != nullptr) {
    *place = listedFrom(message);
  } else if (!table_.listed.isFull()) {
    table_.listed.push(listedFrom(message));
  }
}

void MotionTable::keepOnly(const SceneMessage& scene) {
  for (int32_t index = table_.listed.length() - 1; index >= 0; --index) {
    const int32_t motion = table_.listed[index].motion;
    if (isProcedural(motion) || isInHexList(scene.loaded, motion) || isInHexList(scene.unloaded, motion)) continue;
    table_.listed.removeAt(index);
    noteChange();
  }
}

void MotionTable::pin(const MotionScene& scene, int32_t motion) {
  const ListedMotion& tuned = tunedFor(scene, motion);
  if (table_.pinned.motion == motion && table_.pinned.dance == tuned.dance) return;
  table_.pinned = tuned;
  noteChange();
}

const ListedMotion& MotionTable::find(int32_t motion) const {
  for (const ListedMotion& listed : table_.listed) {
    if (listed.motion == motion) return listed;
  }
  return kUntoldMotion;
}

const ListedMotion& MotionTable::tunedFor(const MotionScene& scene, int32_t motion) const {
  const bool isPinned = !isProcedural(motion) && hasOwnTuning(scene, kThePet, motion);
  return isPinned && table_.pinned.motion == motion ? table_.pinned : find(motion);
}

Span<const uint8_t> MotionTable::tableBytes() const {
  return {reinterpret_cast<const uint8_t*>(&table_), sizeof table_};
}

void MotionTable::noteChange() {
  saving_.reset();
  saveInMs_ = kMotionTableSettleMs;
}

void MotionTable::beginSaving() {
  saveInMs_.reset();
  const int32_t checksum = addToChecksum(kEmptyChecksum, tableBytes());
  if (Slots::exist() && checksum != slots_.checksum()) saving_ = slots_.create(tableBytes().length(), checksum);
}

}  // namespace twinpet::app
