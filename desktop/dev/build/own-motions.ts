import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bakeFile } from '../../features/motions/bake-file.ts';
import { builtInMotions, MotionLibrary } from '../../features/motions/library.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';

const FOLDER = join(PACKAGE_ROOT, 'desktop/features/motions/own');

/** Bakes the motions that come with Twinpet into dist/, so that a pet starts without the importer. */
export function bakeOwnMotions(): void {
  const library = new MotionLibrary(builtInMotions(), null);
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.vmd'));
  const wanted = new Map(files.map((file) => [basename(file, '.vmd'), bakeFile(join(FOLDER, file))]));
  for (const { id, motion } of library.entries) {
    const [stored, baked] = [library.danceOf(motion), wanted.get(id)?.dance];
    if (stored && baked && Buffer.compare(stored, baked) === 0) wanted.delete(id);
    else library.remove(motion);
  }
  for (const [name, baked] of wanted) library.add(name, baked);
}
