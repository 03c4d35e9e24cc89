import type { Canvas } from '../canvas/canvas.ts';
import { ONE } from '../maths/fixed.ts';
import type { Act } from '../motion/act.ts';
import { animate, showsAct, showsPatOverState } from '../motion/animate.ts';
import { type Look, NO_FRAME } from '../pet/look.ts';
import { frameWithin, type Prop } from '../rig/clip.ts';
import type { Pose } from '../rig/pose.ts';
import type { Rig } from '../rig/rig.ts';
import { copy } from '../runtime/value.ts';
import { drawProp, type PropView } from './draw-prop.ts';
import { lensFor, placeJoints, placeSolids } from './project.ts';
import type { RasterBuffers } from './raster-buffers.ts';
import { rasterise, type Square } from './rasterise.ts';

/** One pass over the props: those behind the pet, or those in front. */
interface PropPass {
  /** What travels with the body shares its squash, and what is fixed to the floor does not. */
  onBody: PropView;
  onFloor: PropView;
  behind: boolean;
}

function drawProps(
  canvas: Canvas,
  buffers: RasterBuffers,
  pass: PropPass,
  props: readonly Prop[],
  frame: number,
): void {
  for (const prop of props) {
    if (prop.behind !== pass.behind) continue;
    drawProp(canvas, prop.bone === 'floor' ? pass.onFloor : pass.onBody, prop, buffers.joints[prop.bone].at, frame);
  }
}

function drawAllProps(canvas: Canvas, buffers: RasterBuffers, pass: PropPass, rig: Rig, look: Look): void {
  const clip = rig.clips[look.state];
  const joy = rig.clips.joy;
  drawProps(canvas, buffers, pass, rig.outfits[look.accessory].props, 0);
  drawProps(canvas, buffers, pass, clip.props, frameWithin(clip, look.frame));
  if (showsPatOverState(look)) drawProps(canvas, buffers, pass, joy.props, frameWithin(joy, look.heartsFrame));
  if (look.crumbsFrame !== NO_FRAME && look.state !== 'eat')
    drawProps(canvas, buffers, pass, rig.crumbs, look.crumbsFrame);
}

/** Draws a rigged character over whatever the canvas holds. Art faces left, and is mirrored to face right. */
export function drawPosedPet(
  canvas: Canvas,
  buffers: RasterBuffers,
  rig: Rig,
  look: Look,
  pose: Pose,
  square: Square,
): void {
  const shapes = rig.outfits[look.accessory].shapes;
  const mirrored = look.facing === 'right';
  const pass: PropPass = {
    onBody: { square: copy(square), lens: lensFor(square.size, pose.height), mirrored },
    onFloor: { square: copy(square), lens: lensFor(square.size, ONE), mirrored },
    behind: true,
  };
  placeJoints(buffers, rig, pose);
  placeSolids(buffers, shapes, pass.onBody.lens);

  drawAllProps(canvas, buffers, pass, rig, look);
  rasterise(canvas, buffers, rig, shapes, pose, square, mirrored);
  pass.behind = false;
  drawAllProps(canvas, buffers, pass, rig, look);
}

/** A motion is drawn with the props of `idle`, and not with those of the clip that stands in for it. */
export function lookUnder(look: Look, act: Act): Look {
  const under = copy(look);
  if (look.state === 'perform' && showsAct(look.state, act)) under.state = 'idle';
  return under;
}

export function drawPet(canvas: Canvas, buffers: RasterBuffers, rig: Rig, look: Look, act: Act, square: Square): void {
  drawPosedPet(canvas, buffers, rig, lookUnder(look, act), animate(rig.clips, look, act), square);
}
