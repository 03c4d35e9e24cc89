// What is known of an agent on this computer, from its files alone.
import type { AgentName } from '../agents/names.ts';
import type { Home } from '../store/home.ts';
import type { Setup } from './agents/setup.ts';
import { SETUPS } from './agents/setups.ts';
import { usualHook } from './command-line.ts';
import { plan } from './plan.ts';
import { missingFolders, readUserFile } from './settings/user-file.ts';

export function setupOf(home: Home, agent: AgentName, answer = false): Setup {
  return SETUPS[agent]({ home, answer, line: (call) => usualHook.line(home, call) });
}

/** Each agent makes its folder when it first runs. A file that is ours alone lies one folder further down. */
export function hasBeenUsed({ files: [file] }: Setup): boolean {
  return missingFolders(file.path).length <= ('entries' in file ? 0 : 1);
}

/** Settings that never mention Twinpet are not parsed, so their faults are none of our business. */
export function isInstalled(home: Home, setup: Setup): boolean {
  const isMentioned = setup.files.some(({ path }) => readUserFile(path)?.includes('twinpet'));
  return isMentioned && plan(home, 'uninstall', setup).some(({ from, to }) => from !== to);
}

/** Whether installing again would change nothing. */
export function isUpToDate(home: Home, setup: Setup): boolean {
  const hasHook = home.read(usualHook.file)?.toString() === usualHook.source();
  return hasHook && plan(home, 'install', setup).every(({ from, to }) => from === to);
}
