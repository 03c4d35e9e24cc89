import { List } from '../runtime/list.ts';
import type { Text } from '../runtime/text.ts';
import { copy, overwrite, type Sized } from '../runtime/value.ts';
import { type MAX_LAYERS, MAX_LOADED, type Mask, type MOTION_NAME_BYTES } from '../spec/motions.ts';
import type { OFFSET_COUNT } from './act.ts';
import { hasPinnedCopy, type MotionScene, THE_PET } from './scene.ts';

/** A dance is known by its checksum. */
export interface ListedLayer {
  dance: number;
  weight: number;
  mask: Mask;
}

/** A motion, with the pet's settings for it. */
export interface ListedMotion {
  motion: number;
  dance: number;
  lengthMs: number;
  speed: number;
  name: Text<typeof MOTION_NAME_BYTES>;
  layers: List<ListedLayer, typeof MAX_LAYERS>;
  offsetDegrees: Sized<Int16Array, typeof OFFSET_COUNT>;
}

/** What the desktop has told the device of each motion, so that any of them can be chosen without it. */
export class MotionTable {
  readonly listed: List<ListedMotion, typeof MAX_LOADED> = new List(MAX_LOADED);
  /** The pet's own copy of the motion that it pinned last. */
  pinned?: ListedMotion;

  find(motion: number): ListedMotion | undefined {
    return this.listed.find((each) => each.motion === motion);
  }

  /** As `find`, but the pet's own copy if it has pinned that motion. */
  tunedFor(scene: MotionScene, motion: number): ListedMotion | undefined {
    if (this.pinned && this.pinned.motion === motion && hasPinnedCopy(scene, THE_PET, motion)) return this.pinned;
    return this.find(motion);
  }

  set(told: ListedMotion, isPinned: boolean): void {
    const index = this.listed.findIndex((each) => each.motion === told.motion);
    if (isPinned) this.pinned = copy(told);
    else if (index >= 0) overwrite(this.listed.at(index), told);
    else if (!this.listed.isFull()) this.listed.push(told);
  }

  /** Gives the pet its own copy of a motion's settings, unless it still has the last one. Says whether it did. */
  pin(motion: number): boolean {
    const told = this.find(motion);
    if (!told) return false;
    if (this.pinned && this.pinned.motion === motion && this.pinned.dance === told.dance) return false;
    this.pinned = copy(told);
    return true;
  }
}
