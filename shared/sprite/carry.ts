// A sprite has no bones, so of a motion it takes only the root's bounce, lean and turn.
import { STANDING_STILL } from '../characters/routines.ts';
import { VIEW_TURN } from '../draw/project.ts';
import { clamp, cosine, DEGREE, ONE, sine, times } from '../maths/fixed.ts';
import { type Act, poseOfAct } from '../motion/act.ts';
import { showsAct } from '../motion/animate.ts';
import type { Look } from '../pet/look.ts';
import type { Pose } from '../rig/pose.ts';
import { copy } from '../runtime/value.ts';
import type { Sway } from './sway.ts';

const MOST_LEAN = 20 * DEGREE;
/** Seen edge on, it would vanish. */
const THINNEST = ONE >> 2;

/** The pose that carries a sprite about. */
export function carrierPose(look: Look, act: Act): Pose {
  if (showsAct(look.state, act) || look.state === 'idle') return poseOfAct(STANDING_STILL, act, act.atMs);
  return copy(STANDING_STILL.keys[0].pose);
}

export function carry(sway: Sway, pose: Pose): void {
  const turns = pose.turns;
  const facing = cosine(VIEW_TURN + turns.floor.y + turns.root.y + turns.hips.y);
  sway.shiftX += pose.shift.x;
  sway.shiftY += pose.shift.y;
  sway.lean += clamp(times(57 * DEGREE, sine(turns.root.z + turns.hips.z + turns.chest.z)), -MOST_LEAN, MOST_LEAN);
  sway.height = times(sway.height, pose.height);
  sway.width = facing < 0 ? Math.min(facing, -THINNEST) : Math.max(facing, THINNEST);
}
