// Generated from shared/draw/draw-pet.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/canvas/canvas.h"
#include "generated/draw/draw_prop.h"
#include "generated/draw/project.h"
#include "generated/draw/raster_buffers.h"
#include "generated/draw/rasterise.h"
#include "generated/maths/fixed.h"
#include "generated/motion/act.h"
#include "generated/motion/animate.h"
#include "generated/pet/look.h"
#include "generated/rig/clip.h"
#include "generated/rig/pose.h"
#include "generated/rig/rig.h"
#include "runtime/runtime.h"

namespace twinpet {

// One pass over the props: those behind the pet, or those in front.
struct PropPass {
  // What travels with the body shares its squash, and what is fixed to the floor does not.
  PropView onBody;
  PropView onFloor;
  bool behind;
};

inline void drawProps(
    Canvas& canvas, const RasterBuffers& buffers, const PropPass& pass, Span<const Prop> props, int32_t frame) {
  for (const Prop& prop : props) {
    if (prop.behind != pass.behind) continue;
    drawProp(
        canvas, prop.bone == Bone::kFloor ? pass.onFloor : pass.onBody, prop, buffers.joints[prop.bone].at, frame);
  }
}

inline void drawAllProps(
    Canvas& canvas, const RasterBuffers& buffers, const PropPass& pass, const Rig& rig, const Look& look) {
  const Clip& clip = rig.clips[look.state];
  const Clip& joy = rig.clips[State::kJoy];
  drawProps(canvas, buffers, pass, rig.outfits[look.accessory].props, 0);
  drawProps(canvas, buffers, pass, clip.props, frameWithin(clip, look.frame));
  if (showsPatOverState(look)) drawProps(canvas, buffers, pass, joy.props, frameWithin(joy, look.heartsFrame));
  if (look.crumbsFrame != kNoFrame && look.state != State::kEat)
    drawProps(canvas, buffers, pass, rig.crumbs, look.crumbsFrame);
}

// Draws a rigged character over whatever the canvas holds. Art faces left, and is mirrored to face right.
inline void drawPosedPet(
    Canvas& canvas, RasterBuffers& buffers, const Rig& rig, const Look& look, const Pose& pose, const Square& square) {
  const Span<const Shape> shapes = rig.outfits[look.accessory].shapes;
  const bool mirrored = look.facing == Facing::kRight;
  PropPass pass = {
      {square, lensFor(square.size, pose.height), mirrored},
      {square, lensFor(square.size, kOne), mirrored},
      true
  };
  placeJoints(buffers, rig, pose);
  placeSolids(buffers, shapes, pass.onBody.lens);

  drawAllProps(canvas, buffers, pass, rig, look);
  rasterise(canvas, buffers, rig, shapes, pose, square, mirrored);
  pass.behind = false;
  drawAllProps(canvas, buffers, pass, rig, look);
}

// A motion is drawn with the props of `idle`, and not with those of the clip that stands in for it.
inline Look lookUnder(const Look& look, const Act& act) {
  Look under = look;
  if (look.state == State::kPerform && showsAct(look.state, act)) under.state = State::kIdle;
  return under;
}

inline void drawPet(
    Canvas& canvas, RasterBuffers& buffers, const Rig& rig, const Look& look, const Act& act, const Square& square) {
  drawPosedPet(canvas, buffers, rig, lookUnder(look, act), animate(rig.clips, look, act), square);
}

}  // namespace twinpet
