#pragma once

#include "app/storage/flash_slots.h"
#include "generated/protocol/motion_messages.h"

namespace twinpet::app {

struct ListedLayer {
  int32_t dance;
  int16_t weight;
  int16_t mask;
};

// A motion, with the pet's settings for it.
struct ListedMotion {
  int32_t motion;
  int32_t dance;
  int32_t lengthMs;
  Text<kMotionNameBytes> name;
  Array<ListedLayer, kMaxLayers> layers;
  Array<int16_t, kOffsetCount> offsetDegrees;
  uint8_t layerCount;
  uint8_t speed;

  [[nodiscard]] Span<const ListedLayer> usedLayers() const { return {layers.begin(), layerCount}; }
};

// What the desktop has told of each motion, so that any of them can be chosen without it.
// It is stored at the start of the dances' partition, in two copies that are written in turn.
class MotionTable {
 public:
  static constexpr int32_t kCopyBytes = 2 * board::kSectorBytes;
  static constexpr int32_t kFlashBytes = 2 * kCopyBytes;

  void start();
  // Stores a piece, if there is anything new.
  void poll(int32_t elapsedMs);

  void set(const MotionMessage& message);
  void keepOnly(const SceneMessage& scene);
  // Gives the pet its own copy of the settings that it has for a motion, unless it still has the last one.
  void pin(const MotionScene& scene, int32_t motion);

  [[nodiscard]] Span<const ListedMotion> all() const { return {table_.listed.begin(), table_.listed.length()}; }
  // A motion that it has not been told of has no name, no dance and the usual settings.
  [[nodiscard]] const ListedMotion& find(int32_t motion) const;
  // The same, but the pet's own copy if it has pinned that motion.
  [[nodiscard]] const ListedMotion& tunedFor(const MotionScene& scene, int32_t motion) const;

 private:
  using Slots = FlashSlots<board::Partition::kDances, kCopyBytes>;

  // It is stored as it lies in memory, so any change to it needs a new version. The desktop tells it all again.
  static constexpr int32_t kTableVersion = 1;
  struct Table {
    int32_t version;
    List<ListedMotion, kMaxLoaded> listed;
    ListedMotion pinned;
  };
  static_assert(sizeof(Table) == 5888 && FlashFile::roomFor(sizeof(Table)) <= kCopyBytes);

  [[nodiscard]] Span<const uint8_t> tableBytes() const;
  void noteChange();
  void beginSaving();

  Table table_{};
  Slots slots_;
  std::optional<int32_t> saveInMs_;
  std::optional<FlashFile> saving_;
};

}  // namespace twinpet::app
