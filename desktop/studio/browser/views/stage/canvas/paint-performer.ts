// One character as the stage shows it: its motion as both platforms play it, and over that the scene tools.
import type { Canvas } from '../../../../../../shared/canvas/canvas.ts';
import { drawPosedPet } from '../../../../../../shared/draw/draw-pet.ts';
import { lensFor, placeJoints, placeSolids, viewY } from '../../../../../../shared/draw/project.ts';
import { newRasterBuffers, type Solid } from '../../../../../../shared/draw/raster-buffers.ts';
import { rasterise } from '../../../../../../shared/draw/rasterise.ts';
import { DEGREE, PIXEL } from '../../../../../../shared/maths/fixed.ts';
import type { Act } from '../../../../../../shared/motion/act.ts';
import { animate } from '../../../../../../shared/motion/animate.ts';
import type { Look } from '../../../../../../shared/pet/look.ts';
import type { Pose } from '../../../../../../shared/rig/pose.ts';
import type { Rig } from '../../../../../../shared/rig/rig.ts';
import { PET_SIZE } from '../../../../../../shared/spec/screen.ts';
import { carrierPose } from '../../../../../../shared/sprite/carry.ts';
import { drawSprite } from '../../../../../../shared/sprite/draw-sprite.ts';
import type { Character } from '../../../../../base/picture/character.ts';
import { newCanvas } from '../../../../../base/picture/rgba.ts';
import type { CameraView } from '../../../../../features/motions/vmd/camera.ts';
import { SPRITE_SIDE } from '../../../../protocol/characters.ts';
import type { HeldPose } from '../../../../protocol/held-pose.ts';
import { hold } from '../../../../protocol/held-pose.ts';
import { type Direction, turnHead, withEyesOn } from './look-at.ts';

const SPRITE_LEAN = 8 * DEGREE;

export interface Performer {
  art: Character;
  look: Look;
  act: Act;
  held?: HeldPose;
}

/** A picture is this many of the character's squares across, since a limb may leave that when it is seen from above. */
export const PICTURE_SQUARES = 2;

const buffers = newRasterBuffers();

const reachesEdge = ({ left, top, right, bottom }: Solid): boolean =>
  Math.min(left, top) <= 0 || Math.max(right, bottom) >= PET_SIZE - 1;

/** The rig alone, at its usual scale, with no edge to cut it off. */
function paintUncropped(canvas: Canvas, rig: Rig, look: Look, pose: Pose): void {
  const [size, { shapes }] = [canvas.width, rig.outfits[look.accessory]];
  const [usual, floor] = [lensFor(PET_SIZE, pose.height), { x: 0, y: 0, z: 0 }];
  const lens = { ...usual, size };
  placeJoints(buffers, rig, pose);
  placeSolids(buffers, shapes, lens);
  const rise = (viewY(lens, floor) - viewY(usual, floor)) / PIXEL - (size - PET_SIZE) / 2;
  for (const solid of buffers.solids) Object.assign(solid, { top: solid.top - rise, bottom: solid.bottom - rise });
  rasterise(canvas, buffers, rig, shapes, pose, { left: 0, top: 0, size }, look.facing === 'right');
}

export function paintPerformer({ art, look, act, held }: Performer, view: CameraView, gaze?: Direction): Canvas {
  const size = art.kind === 'rig' ? PET_SIZE : SPRITE_SIDE;
  const canvas = newCanvas(PICTURE_SQUARES * size, PICTURE_SQUARES * size);
  const margin = (canvas.width - size) / 2;
  const square = { left: margin, top: margin, size };
  const pose = art.kind === 'rig' ? animate(art.rig.clips, look, act) : carrierPose(look, act);
  if (held) hold(pose, held);
  pose.turns.floor.y += Math.round((view.yaw % 360) * DEGREE);
  pose.turns.floor.x += Math.round((view.pitch % 360) * DEGREE);

  if (art.kind === 'sprites') {
    // It has no head to turn, so it leans that way.
    if (gaze) pose.turns.root.z -= Math.round(gaze.x * SPRITE_LEAN);
    drawSprite(canvas, art.pack, look, pose, square);
    return canvas;
  }
  if (gaze) turnHead(pose, gaze);
  const rig = gaze ? withEyesOn(art.rig, pose, gaze) : art.rig;
  drawPosedPet(canvas, buffers, rig, look, pose, square);
  if (![...buffers.solids].some(reachesEdge)) return canvas;
  paintUncropped(canvas, rig, look, pose);
  // Again, for the props in front.
  drawPosedPet(canvas, buffers, rig, look, pose, square);
  return canvas;
}
