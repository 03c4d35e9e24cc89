// One character as the stage shows it: its motion as both bodies play it, and over that the scene tools.
import type { Canvas } from '../../../shared/draw/canvas.ts';
import { drawPosedPet } from '../../../shared/draw/draw-pet.ts';
import { newEasel } from '../../../shared/draw/easel.ts';
import { DEGREE } from '../../../shared/maths/fixed.ts';
import type { Act } from '../../../shared/motion/act.ts';
import { animate } from '../../../shared/motion/animate.ts';
import type { Look } from '../../../shared/pet/look.ts';
import { PET_SIZE } from '../../../shared/spec/screen.ts';
import { carrierPose } from '../../../shared/sprite/carry.ts';
import { drawSprite } from '../../../shared/sprite/draw-sprite.ts';
import type { Character } from '../../characters/character.ts';
import type { CameraView } from '../../motions/vmd/camera.ts';
import { newCanvas } from '../../picture/rgba.ts';
import { SPRITE_SIDE } from '../characters/art.ts';
import { type Direction, turnHead, withEyesOn } from '../tools/gaze/look-at.ts';
import { hold } from '../tools/pose/held-pose.ts';
import type { HeldPose } from '../tools/protocol.ts';

const SPRITE_LEAN = 8 * DEGREE;

export interface Performer {
  art: Character;
  look: Look;
  act: Act;
  held?: HeldPose;
}

const easel = newEasel();

export function paintMember({ art, look, act, held }: Performer, view: CameraView, gaze?: Direction): Canvas {
  const size = art.kind === 'rig' ? PET_SIZE : SPRITE_SIDE;
  const [canvas, square] = [newCanvas(size, size), { left: 0, top: 0, size }];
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
  drawPosedPet(canvas, easel, gaze ? withEyesOn(art.rig, pose, gaze) : art.rig, look, pose, square);
  return canvas;
}
