// A claw or a flipper is flat, and reads only from its broad side. A rig has no wrist, so the forearm rolls to show it.

import { clamp } from '../../../../shared/maths/fixed.ts';
import { FOREARM } from './build.ts';
import { type Dancer, SIDES } from './dancer.ts';
import { about, chain, cross, inner, turned, undo, Z_AXIS } from './space.ts';

/** In radians for each frame. */
const FASTEST_ROLL = 0.4;
/** Either broad side will do. The one on show is kept, until that takes much more roll than the other. */
const LOYALTY = 0.35;

export function showClaws(dancers: readonly Dancer[]): void {
  for (const side of SIDES) {
    const forearm = FOREARM[side];
    const edge = cross(forearm, Z_AXIS);
    let roll = 0;
    for (const [index, dancer] of dancers.entries()) {
      const { arm, fore } = dancer[side];
      const viewer = turned(Z_AXIS, undo([dancer.root, dancer.hips, dancer.chest, arm, fore].reduce(chain)));
      const facing = Math.atan2(inner(viewer, edge), viewer[2]);
      const goal = facing + Math.PI * Math.round((roll * LOYALTY - facing) / Math.PI);
      // Seen from its tip, a claw has no better side.
      const sideOn = 1 - inner(viewer, forearm) ** 2;
      roll += index === 0 ? goal : clamp((goal - roll) * sideOn, -FASTEST_ROLL, FASTEST_ROLL);
      dancer[side].fore = chain(fore, about(forearm, roll));
    }
  }
}
