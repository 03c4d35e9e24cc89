// What the tests compile outlasts the run, and is used again for as long as its C++ is the same.
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CppEngine, loadProbe } from '../../desktop/device/engine/cpp-engine.ts';
import { ROOT } from './projects.ts';

export const KEPT_BUILDS = join(ROOT, '.cache', 'test-builds');

/** The C++ of a throw-away project. Its build is kept under `name`. */
export async function engineOf(root: string, name: string): Promise<CppEngine> {
  mkdirSync(join(KEPT_BUILDS, name), { recursive: true });
  symlinkSync(join(KEPT_BUILDS, name), join(root, 'dist'), 'junction');
  return new CppEngine(await loadProbe(root, '-O0'));
}
