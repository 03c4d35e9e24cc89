import type { ListedMotion, MotionTable } from '../../motion/motion-table.ts';
import { LOADED_SECTIONS, loadedIn, type MotionSection } from '../../motion/rows.ts';
import { type Choice, isLoaded, isProcedural, type MotionScene } from '../../motion/scene.ts';
import type { DanceFault } from '../../protocol/motion-messages.ts';
import type { List } from '../../runtime/list.ts';
import { type MAX_LOADED, PROCEDURAL_COUNT } from '../../spec/motions.ts';

/** Why a motion cannot be played in full yet. With neither, its dance has not been asked for. */
export interface Lack {
  percent?: number;
  fault?: DanceFault;
}

export interface MotionRow {
  motion: number;
  section: MotionSection;
  lack?: Lack;
}

export type MotionRows = List<MotionRow, typeof MAX_LOADED>;

/** All that the screens know of motions. */
export interface MotionsView {
  inUse: number;
  isLinked: boolean;
  /** Of the motion in use. */
  lack?: Lack;
  /** Likewise. */
  lengthMs: number;
  defaultMotion: number;
  choice: Choice;
  /** Those of the motion menu, from the top. The character panel ends before the library. */
  rows: readonly MotionRow[];
  listed: readonly ListedMotion[];
}

/** It leaves their lacks to whoever knows the flash. */
export function listMotionRows(rows: MotionRows, scene: MotionScene, table: MotionTable): void {
  rows.clear();
  for (const section of LOADED_SECTIONS) {
    const motions = loadedIn(scene, section);
    for (const motion of motions) rows.push({ motion, section });
  }
  for (let motion = 0; motion < PROCEDURAL_COUNT; motion++) {
    if (!isLoaded(scene, motion)) rows.push({ motion, section: 'library' });
  }
  for (const { motion } of table.listed) {
    if (!isProcedural(motion) && !isLoaded(scene, motion) && !rows.isFull()) rows.push({ motion, section: 'library' });
  }
}
