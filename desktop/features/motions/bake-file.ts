import { readFileSync, statSync } from 'node:fs';
import { printable } from '../../base/printable.ts';
import { type BakedVmd, bakeVmd } from './vmd/bake.ts';
import { MotionFileError } from './vmd/error.ts';
import { MAX_FILE_BYTES } from './vmd/limits.ts';

/** Throws, naming the file and the cause. */
export function bakeFile(path: string): BakedVmd {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats ? 'It is not a file.' : 'There is no such file.');
    if (stats.size > MAX_FILE_BYTES) throw new MotionFileError('tooLarge');
    return bakeVmd(readFileSync(path));
  } catch (error) {
    throw new Error(`Cannot use ${printable(path)}. ${(error as Error).message}`);
  }
}
