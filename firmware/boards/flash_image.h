// Boards with no flash of their own keep the data partitions end to end in one image, each as large as the Cardputer's.
#pragma once

#include "app/board.h"
#include "runtime/integer.h"

namespace twinpet::board {

inline constexpr int32_t kPacksPartitionBytes = 0x180000;
inline constexpr int32_t kFlashImageBytes = kPacksPartitionBytes + 0x328000;

constexpr int32_t startInImage(Partition partition) {
  return partition == Partition::kPacks ? 0 : kPacksPartitionBytes;
}

// A short image stands for a device with less.
inline Span<const uint8_t> partitionIn(Span<const uint8_t> image, Partition partition) {
  const int32_t packsBytes = minOf(image.length(), kPacksPartitionBytes);
  if (partition == Partition::kPacks) return {image.begin(), packsBytes};
  return {image.begin() + packsBytes, image.length() - packsBytes};
}

}  // namespace twinpet::board
