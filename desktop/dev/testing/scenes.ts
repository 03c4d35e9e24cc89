import type { Home } from '../../base/store/home.ts';
import { MotionLibrary } from '../../features/motions/library.ts';
import { StoredScene } from '../../features/motions/stored-scene.ts';
import { someDance } from './acts.ts';
import { scratchHome } from './commands.ts';

/** A new home's scene, whose library has these files and no built-in ones. The first lasts 2 s, the next 4 s, and so on. */
export function sceneWith(...names: string[]): { home: Home; stored: StoredScene; files: number[] } {
  const home = scratchHome();
  const library = new MotionLibrary(home, null);
  const files = names.map((name, index) => {
    const dance = someDance({ counter: index }, 40 * (index + 1));
    return library.add(name, { dance, leftOut: { bones: [], morphs: [] } }).motion;
  });
  return { home, stored: new StoredScene(home, library).load(), files };
}
