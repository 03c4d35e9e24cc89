import { mix, nearestPixel, ONE } from '../maths/fixed.ts';
import type { Vector } from '../maths/vector.ts';
import { animate, showsPatOverState } from '../motion/animate.ts';
import { frameWithin, type Prop, type Waypoint } from '../motion/clip.ts';
import { type Look, NO_FRAME } from '../pet/look.ts';
import { div } from '../runtime/integer.ts';
import { copy } from '../runtime/value.ts';
import { PET_SIZE } from '../spec/screen.ts';
import type { Canvas } from './canvas.ts';
import type { Easel } from './easel.ts';
import { type Lens, lensFor, placeJoints, placeSolids, viewX, viewY } from './project.ts';
import { rasterise, type Square } from './rasterise.ts';
import type { Rig } from './rig.ts';
import { drawStamp } from './stamp.ts';

/** One pass over the props: those behind the pet, or those in front. */
interface PropPass {
  square: Square;
  lens: Lens;
  mirrored: boolean;
  behind: boolean;
}

/** The frame must lie within the path. */
function pointOnPath(path: readonly Waypoint[], frame: number): Vector {
  let index = 0;
  while (path[index].frame < frame) index++;
  const to = path[index];
  if (to.frame === frame) return { x: to.x, y: to.y, z: 0 };
  const from = path[index - 1];
  const fraction = div((frame - from.frame) * ONE, to.frame - from.frame);
  return { x: mix(from.x, to.x, fraction), y: mix(from.y, to.y, fraction), z: 0 };
}

function drawProps(canvas: Canvas, easel: Easel, pass: PropPass, props: readonly Prop[], frame: number): void {
  const size = pass.square.size;
  for (const prop of props) {
    if (prop.behind !== pass.behind) continue;
    if (frame < prop.path[0].frame || frame > prop.path[prop.path.length - 1].frame) continue;
    const at = pointOnPath(prop.path, frame);
    at.x += easel.joints[prop.bone].at.x;
    at.y += easel.joints[prop.bone].at.y;
    const width = div(prop.stamp.width * size, PET_SIZE);
    const height = div(prop.stamp.height * size, PET_SIZE);
    const left = nearestPixel(viewX(pass.lens, at)) - div(width, 2);
    drawStamp(canvas, prop.stamp, {
      left: pass.square.left + (pass.mirrored ? size - left - width : left),
      top: pass.square.top + nearestPixel(viewY(pass.lens, at)) - div(height, 2),
      width,
      height,
      mirrored: pass.mirrored,
    });
  }
}

function drawAllProps(canvas: Canvas, easel: Easel, pass: PropPass, rig: Rig, look: Look): void {
  const clip = rig.clips[look.state];
  const joy = rig.clips.joy;
  drawProps(canvas, easel, pass, clip.props, frameWithin(clip, look.frame));
  if (showsPatOverState(look)) drawProps(canvas, easel, pass, joy.props, frameWithin(joy, look.heartsFrame));
  if (look.crumbsFrame !== NO_FRAME && look.state !== 'eat')
    drawProps(canvas, easel, pass, rig.crumbs, look.crumbsFrame);
}

/** Draws a rigged character over whatever the canvas holds. Art faces left, and is mirrored to face right. */
export function drawPet(canvas: Canvas, easel: Easel, rig: Rig, look: Look, square: Square): void {
  const pose = animate(rig.clips, look);
  const lens = lensFor(square.size, pose);
  const mirrored = look.facing === 'right';
  placeJoints(easel, rig, pose);
  placeSolids(easel, rig, lens);

  const pass: PropPass = { square: copy(square), lens: copy(lens), mirrored, behind: true };
  drawAllProps(canvas, easel, pass, rig, look);
  rasterise(canvas, easel, rig, pose, square, mirrored);
  pass.behind = false;
  drawAllProps(canvas, easel, pass, rig, look);
}
