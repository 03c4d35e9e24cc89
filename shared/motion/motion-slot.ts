import { cue } from '../pet/cue.ts';
import type { Pet } from '../pet/pet.ts';
import { NONE_MOTION, USUAL_SPEED } from '../spec/motions.ts';
import type { MotionTable } from './motion-table.ts';
import { performanceAfter, type SlotChange } from './performance.ts';
import { newPlayhead, type Playhead, passLengthMs, rateFor, restartPlayhead } from './playhead.ts';
import { isOccupying, type MotionScene, motionInUse, type SceneAction, startsAfresh, THE_PET } from './scene.ts';

/** The motion that the pet plays on the device, and where that has got to. */
export class MotionSlot {
  motion = NONE_MOTION;
  readonly playhead: Playhead = newPlayhead(1);

  /** Brings the playhead and the pet into line with the scene. */
  fit(pet: Pet, scene: MotionScene, table: MotionTable): void {
    const motion = motionInUse(scene, THE_PET);
    if (motion !== this.motion) {
      this.motion = motion;
      restartPlayhead(this.playhead);
      cue(pet, { occupied: isOccupying(motion), watched: pet.watched });
    }
    const tuned = table.tunedFor(scene, motion);
    this.playhead.lengthMs = passLengthMs(motion, tuned?.lengthMs ?? 1);
    this.playhead.atMs %= this.playhead.lengthMs;
    this.playhead.rate = rateFor(motion, tuned?.speed ?? USUAL_SPEED, 0);
  }

  /** As `fit`, when the owner's action on this device has changed the scene. The pet performs what was chosen. */
  fitChoice(pet: Pet, scene: MotionScene, table: MotionTable, action: SceneAction): void {
    const motionBefore = this.motion;
    const rateBefore = this.playhead.rate;
    this.fit(pet, scene, table);
    const change: SlotChange = {
      isAskedToPerform: startsAfresh(action, motionBefore, this.motion),
      hasMoved: this.motion !== motionBefore || this.playhead.rate !== rateBefore,
      isUnloading: action === 'unload',
    };
    if (change.isAskedToPerform) restartPlayhead(this.playhead);
    const performMs = performanceAfter(change, pet, this.playhead, this.motion);
    if (performMs !== undefined) cue(pet, { occupied: isOccupying(this.motion), watched: pet.watched, performMs });
  }
}
