import { List } from '../runtime/list.ts';
import { MAX_LOADED_FILES } from '../spec/motions.ts';
import { MAX_ACT_LAYERS } from './act.ts';
import type { ListedMotion, MotionTable } from './motion-table.ts';
import { isProcedural, type MotionScene, motionInUse, THE_PET } from './scene.ts';

/** How much a dance is needed. One gives up its room in flash only to another that is needed more. */
const UNNEEDED = 0;
const NEEDED_LOADED = 1;
const NEEDED_IN_USE = 2;

const MAX_WANTED_DANCES = (MAX_LOADED_FILES + 1) * MAX_ACT_LAYERS;

/** The dances that the scene calls for, those in use first. */
export class WantedDances {
  readonly dances: List<number, typeof MAX_WANTED_DANCES> = new List(MAX_WANTED_DANCES);
  private inUseCount = 0;

  constructor(scene: MotionScene, table: MotionTable) {
    this.add(table.tunedFor(scene, motionInUse(scene, THE_PET)));
    this.inUseCount = this.dances.length;
    for (const motion of scene.loaded) this.add(table.find(motion));
  }

  needOf(dance: number): number {
    const index = this.dances.indexOf(dance);
    if (index < 0) return UNNEEDED;
    return index < this.inUseCount ? NEEDED_IN_USE : NEEDED_LOADED;
  }

  private add(listed: ListedMotion | undefined): void {
    if (!listed || isProcedural(listed.motion)) return;
    this.dances.push(listed.dance);
    for (const layer of listed.layers) this.dances.push(layer.dance);
  }
}
