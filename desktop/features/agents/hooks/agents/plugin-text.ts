import type { Home } from '../../../../base/store/home.ts';
import { builtRuntime } from '../../install/command-line.ts';

/** A whole copy of a plugin, which goes on loading when Twinpet is deleted. */
export function pluginText(name: string, home: Home): string {
  const heading = '// Written by `twinpet hooks install`, which also replaces it.';
  return `${heading}\nconst TWINPET_HOME = ${JSON.stringify(home.folder)};\n${builtRuntime(name)}`;
}
