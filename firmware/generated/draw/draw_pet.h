// Generated from shared/draw/draw-pet.ts by `npm run gen`. Do not edit.
#pragma once

#include "generated/draw/canvas.h"
#include "generated/draw/easel.h"
#include "generated/draw/project.h"
#include "generated/draw/rasterise.h"
#include "generated/draw/rig.h"
#include "generated/draw/stamp.h"
#include "generated/maths/fixed.h"
#include "generated/maths/vector.h"
#include "generated/motion/animate.h"
#include "generated/motion/clip.h"
#include "generated/pet/look.h"
#include "generated/spec/screen.h"
#include "runtime/runtime.h"

namespace twinpet {

// One pass over the props: those behind the pet, or those in front.
struct PropPass {
  Square square;
  Lens lens;
  bool mirrored;
  bool behind;
};

// The frame must lie within the path.
inline Vector pointOnPath(Span<const Waypoint> path, int32_t frame) {
  int32_t index = 0;
  while (path[index].frame < frame) ++index;
  const Waypoint& to = path[index];
  if (to.frame == frame) return {to.x, to.y, 0};
  const Waypoint& from = path[index - 1];
  const int32_t fraction = div((frame - from.frame) * kOne, to.frame - from.frame);
  return {mix(from.x, to.x, fraction), mix(from.y, to.y, fraction), 0};
}

inline void drawProps(
    Canvas& canvas, const Easel& easel, const PropPass& pass, Span<const Prop> props, int32_t frame) {
  const int32_t size = pass.square.size;
  for (const Prop& prop : props) {
    if (prop.behind != pass.behind) continue;
    if (frame < prop.path[0].frame || frame > prop.path[prop.path.length() - 1].frame) continue;
    Vector at = pointOnPath(prop.path, frame);
    at.x += easel.joints[prop.bone].at.x;
    at.y += easel.joints[prop.bone].at.y;
    const int32_t width = div(prop.stamp.width * size, kPetSize);
    const int32_t height = div(prop.stamp.height * size, kPetSize);
    const int32_t left = nearestPixel(viewX(pass.lens, at)) - div(width, 2);
    drawStamp(
        canvas,
        prop.stamp,
        StampBox{
            /*left=*/pass.square.left + (pass.mirrored ? size - left - width : left),
            /*top=*/pass.square.top + nearestPixel(viewY(pass.lens, at)) - div(height, 2),
            width,
            height,
            pass.mirrored
        });
  }
}

inline void drawAllProps(Canvas& canvas, const Easel& easel, const PropPass& pass, const Rig& rig, const Look& look) {
  const Clip& clip = rig.clips[look.state];
  const Clip& joy = rig.clips[State::kJoy];
  drawProps(canvas, easel, pass, clip.props, frameWithin(clip, look.frame));
  if (showsPatOverState(look)) drawProps(canvas, easel, pass, joy.props, frameWithin(joy, look.heartsFrame));
  if (look.crumbsFrame != kNoFrame && look.state != State::kEat)
    drawProps(canvas, easel, pass, rig.crumbs, look.crumbsFrame);
}

// Draws a rigged character over whatever the canvas holds. Art faces left, and is mirrored to face right.
inline void drawPet(Canvas& canvas, Easel& easel, const Rig& rig, const Look& look, const Square& square) {
  const Pose pose = animate(rig.clips, look);
  const Lens lens = lensFor(square.size, pose);
  const bool mirrored = look.facing == Facing::kRight;
  placeJoints(easel, rig, pose);
  placeSolids(easel, rig, lens);

  PropPass pass = {square, lens, mirrored, /*behind=*/true};
  drawAllProps(canvas, easel, pass, rig, look);
  rasterise(canvas, easel, rig, pose, square, mirrored);
  pass.behind = false;
  drawAllProps(canvas, easel, pass, rig, look);
}

}  // namespace twinpet
