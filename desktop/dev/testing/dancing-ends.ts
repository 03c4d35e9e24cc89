import { THE_PET } from '../../../shared/motion/scene.ts';
import { SceneSync } from '../../app/sync/scene-sync.ts';
import { Home } from '../../base/store/home.ts';
import { Director } from '../../features/motions/director.ts';
import { MotionLibrary } from '../../features/motions/library.ts';
import { SCENE_REQUEST, type SceneRequest } from '../../features/motions/scene-schema.ts';
import { usedBy } from '../../features/motions/scene-state.ts';
import { StoredScene } from '../../features/motions/stored-scene.ts';
import { TwoEnds } from './two-ends.ts';

/** Both ends, with a scene and a library in a home of their own. The library begins empty. */
export class DancingEnds extends TwoEnds {
  director!: Director;
  sync!: SceneSync;

  constructor() {
    super();
    this.joinScene();
  }

  /** The motion in the device's slot, and where it has got to, as its console says. */
  get deviceSlot(): { name: string; atMs: number; isPaused: boolean; isWhole: boolean } {
    const from = this.bench.serial.length;
    this.bench.device.type('status\n');
    let said: RegExpExecArray | null = null;
    for (let tick = 0; tick < 20 && !said; tick++)
      said = /^motion: (.*?)( paused)? at (\d+) ms(.*)/m.exec(this.run(10).bench.serial.slice(from));
    const [, name, paused, atMs, lack] = said ?? [];
    return { name, atMs: Number(atMs), isPaused: paused !== undefined, isWhole: lack === '' };
  }

  get inUse(): number {
    return usedBy(this.director.stored.scene, THE_PET);
  }

  /** Adds a dance to the library, loads it, and returns its number. */
  add(name: string, dance: Uint8Array): number {
    const { motion } = this.director.stored.library.add(name, { dance, leftOut: { bones: [], morphs: [] } });
    this.order({ do: 'load', motion });
    return motion;
  }

  order(request: SceneRequest): this {
    this.director.obey(SCENE_REQUEST.parse(request));
    return this;
  }

  /** After `restartDesktop`. */
  joinScene(): this {
    const library = new MotionLibrary(this.home, new Home(this.home.pathOf('nothing built in')));
    this.director = new Director(new StoredScene(this.home, library).load(), this.pet.source);
    this.sync = new SceneSync(this.petSync.link, this.director, this.edits);
    this.onAdvance = (elapsedMs) => {
      this.director.advance(elapsedMs);
      this.sync.advance(elapsedMs);
    };
    return this;
  }
}
