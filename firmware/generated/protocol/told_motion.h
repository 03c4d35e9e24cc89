// Generated from shared/protocol/told-motion.ts by `npm run gen`. Do not edit.
// A motion's settings in a `motion` message, both ways, and what a `scene` message makes the device forget.
#pragma once

#include "generated/motion/act.h"
#include "generated/motion/motion_table.h"
#include "generated/motion/scene.h"
#include "generated/protocol/hex_list.h"
#include "generated/protocol/motion_messages.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

inline void tellLayer(MotionMessage& message, const ListedLayer& layer) {
  appendHexNumber(message.layers, layer.dance);
  appendHexNumber(message.layers, layer.weight);
  appendHexNumber(message.layers, js::indexOf(kMasks, layer.mask));
}

inline void tellOffsets(MotionMessage& message, Span<const int16_t> degrees_) {
  if (js::every(degrees_, [&](int32_t each) { return each == 0; })) return;
  for (const int32_t each : degrees_) appendHexNumber(message.offsets, each, kOffsetBytes);
}

inline ListedMotion toldMotion(const MotionMessage& message) {
  ListedMotion listed = {
      message.motion,
      message.dance,
      message.lengthMs,
      message.speed,
      message.name,
      /*layers=*/{},
      /*offsetDegrees=*/{}
  };
  const std::string_view layers = message.layers;
  for (int32_t at = 0; at < hexByteCount(layers); at += kLayerWords * kHexWordBytes) {
    listed.layers.push(
        ListedLayer{
            hexNumberAt(layers, at),
            minOf(hexNumberAt(layers, at + kHexWordBytes), 100),
            kMasks[hexNumberAt(layers, at + 2 * kHexWordBytes) % kMasks.length()]
        });
  }
  for (int32_t index = 0; index < kOffsetCount; ++index) {
    const int32_t bits = hexNumberAt(message.offsets, index * kOffsetBytes, kOffsetBytes);
    listed.offsetDegrees[index] = static_cast<int16_t>(((bits ^ 0x8000) - 0x8000) % 360);
  }
  return listed;
}

// Says whether there were any.
inline bool forgetUnnamedFiles(MotionTable& table, const SceneMessage& scene) {
  const int32_t count = table.listed.length();
  for (int32_t index = count - 1; index >= 0; --index) {
    const ListedMotion& listedMotion = table.listed[index];
    const int32_t motion = listedMotion.motion;
    const bool isNamed = isInHexList(scene.loaded, motion) || isInHexList(scene.unloaded, motion);
    if (!isNamed && !isProcedural(motion)) table.listed.removeAt(index);
  }
  return table.listed.length() < count;
}

}  // namespace twinpet
