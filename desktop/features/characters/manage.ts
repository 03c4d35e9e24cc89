// Changes to the library that the chosen character must follow.
import { CHARACTER_IDS } from '../../../shared/spec/characters.ts';
import type { Home } from '../../base/store/home.ts';
import { orWarn } from '../../base/store/or-warn.ts';
import { readSettings, writeSetting } from '../settings/settings-file.ts';
import { install, uninstall } from './install.ts';
import type { Draft } from './stored.ts';

export function idInUse(home: Home): string {
  return readSettings(home).character.toString();
}

export function addToLibrary(home: Home, drafts: Draft[]): void {
  const used = orWarn(() => idInUse(home));
  install(home, drafts);
  // Writing the setting makes a running pet load the new art.
  if (drafts.some(({ record }) => record.id === used)) writeSetting(home, 'character', used);
}

/** Says whether it was in use, in which case the pet is now the default character. */
export function removeFromLibrary(home: Home, id: string): boolean {
  const wasInUse = idInUse(home) === id;
  uninstall(home, id);
  if (wasInUse) writeSetting(home, 'character', CHARACTER_IDS[0]);
  return wasInUse;
}
