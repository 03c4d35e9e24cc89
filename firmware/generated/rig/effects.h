// Generated from shared/rig/effects.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/rig/clip.h"
#include "generated/spec/weather.h"
#include "runtime/runtime.h"

namespace twinpet {

// Props that go round and round.
struct PropLoop {
  int32_t frames;
  Span<const Prop> props;
};

// All of these props are fixed to the floor.
struct Effects {
  PropLoop hearts;
  PropLoop crumbs;
  EnumMap<Accessory, Span<const Prop>> accessories;
};

}  // namespace twinpet
