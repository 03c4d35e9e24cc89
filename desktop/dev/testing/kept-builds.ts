// What the tests compile outlasts the run, and is used again for as long as its C++ is the same.
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../codegen/testing/projects.ts';
import { CppEngine, loadProbe } from '../../device/engine/cpp-engine.ts';

export const KEPT_BUILDS = join(ROOT, '.cache', 'test-builds');

/** Keeps the builds of a throw-away project under `name`. */
export function keepBuilds(root: string, name: string): void {
  mkdirSync(join(KEPT_BUILDS, name), { recursive: true });
  symlinkSync(join(KEPT_BUILDS, name), join(root, 'dist'), 'junction');
}

export async function engineOf(root: string, name: string): Promise<CppEngine> {
  keepBuilds(root, name);
  return new CppEngine(await loadProbe(root, '-O0'));
}
