// Generated from shared/screens/motions/motions-view.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/motion/motion_table.h"
#include "generated/motion/rows.h"
#include "generated/motion/scene.h"
#include "generated/protocol/motion_messages.h"
#include "generated/spec/motions.h"
#include "runtime/runtime.h"

namespace twinpet {

// Why a motion cannot be played in full yet. With neither, its dance has not been asked for.
struct Lack {
  std::optional<int32_t> percent;
  std::optional<DanceFault> fault;
};

struct MotionRow {
  int32_t motion;
  MotionSection section;
  std::optional<Lack> lack;
};

using MotionRows = List<MotionRow, kMaxLoaded>;

// All that the screens know of motions.
struct MotionsView {
  int32_t inUse;
  bool isLinked;
  // Of the motion in use.
  std::optional<Lack> lack;
  // Likewise.
  int32_t lengthMs;
  int32_t defaultMotion;
  Choice choice;
  // Those of the motion menu, from the top. The character panel ends before the library.
  Span<const MotionRow> rows;
  Span<const ListedMotion> listed;
};

// It leaves their lacks to whoever knows the flash.
inline void listMotionRows(List<MotionRow, kMaxLoaded>& rows, const MotionScene& scene, const MotionTable& table) {
  rows.clear();
  for (const MotionSection section : kLoadedSections) {
    const List<int32_t, kMaxLoaded> motions = loadedIn(scene, section);
    for (const int32_t motion : motions) rows.push(MotionRow{motion, section, std::nullopt});
  }
  for (int32_t motion = 0; motion < kProceduralCount; ++motion) {
    if (!isLoaded(scene, motion)) rows.push(MotionRow{motion, MotionSection::kLibrary, std::nullopt});
  }
  for (const ListedMotion& listedMotion : table.listed) {
    const int32_t motion = listedMotion.motion;
    if (!isProcedural(motion) && !isLoaded(scene, motion) && !rows.isFull())
      rows.push(MotionRow{motion, MotionSection::kLibrary, std::nullopt});
  }
}

}  // namespace twinpet
