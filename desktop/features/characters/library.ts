// Which characters there are. The pet's menu calls this, so it loads nothing heavy.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { CHARACTER_IDS, type CharacterId } from '../../../shared/spec/characters.ts';
import { isId, nameFrom } from '../../base/names.ts';
import type { CharacterEntry } from '../../base/picture/character.ts';
import { printable } from '../../base/printable.ts';
import type { Home } from '../../base/store/home.ts';
import { parsedJson, refuseIfNewer } from '../../base/store/json-file.ts';
import { TranslatedError } from '../../base/translated-error.ts';
import { fileOf, LIBRARY_FOLDER, RECORD_FILE, type StoredCharacter } from './stored.ts';

export const BUILT_IN_NAMES: Record<CharacterId, string> = { lobster: 'Lobster', whale: 'Whale' };

export function isBuiltIn(id: string): id is CharacterId {
  return (CHARACTER_IDS as readonly string[]).includes(id);
}

/** It may be damaged. */
export function isInstalled(home: Home, id: string): boolean {
  const folder = home.pathOf(fileOf(id, ''));
  return isId(id) && existsSync(folder) && statSync(folder).isDirectory();
}

function installedIds(home: Home): string[] {
  const folder = home.pathOf(LIBRARY_FOLDER);
  return (existsSync(folder) ? readdirSync(folder) : []).filter((id) => !isBuiltIn(id) && isInstalled(home, id)).sort();
}

export function refuseNewerCharacter(home: Home, id: string): void {
  refuseIfNewer(home, fileOf(id, RECORD_FILE), `The character "${id}"`);
}

export function unknownCharacter(home: Home, id: string): Error {
  const known = listCharacters(home).map((character) => character.id);
  return new TranslatedError({
    en: `There is no character "${printable(id)}". Choose from ${known.join(', ')}.`,
    zh: `没有“${printable(id)}”这个角色。`,
  });
}

/** Throws unless the character is installed and this release can read it. */
export function readRecord(home: Home, id: string): StoredCharacter {
  if (!isInstalled(home, id)) throw unknownCharacter(home, id);
  refuseNewerCharacter(home, id);
  const record = parsedJson(home, fileOf(id, RECORD_FILE)) as StoredCharacter | undefined;
  const content = record?.kind === 'sprites' ? record.sheets?.idle : record?.rig;
  if (typeof record?.name !== 'string' || !content) {
    throw new TranslatedError({
      en: `The stored character "${id}" is damaged. Add it again, or remove it.`,
      zh: `角色“${id}”已损坏，请重新添加或移除它。`,
    });
  }
  return { ...record, id, name: nameFrom(record.name) };
}

/** Throws, saying why, unless the pet can be this character. */
export function findCharacter(home: Home, id: string): CharacterEntry {
  return { id, name: isBuiltIn(id) ? BUILT_IN_NAMES[id] : readRecord(home, id).name };
}

/** The built-in characters, then the installed ones that can be used. `onUnusable` hears of the others. */
export function listCharacters(home: Home, onUnusable?: (id: string, cause: Error) => void): CharacterEntry[] {
  return [...CHARACTER_IDS, ...installedIds(home)].flatMap((id) => {
    try {
      return [findCharacter(home, id)];
    } catch (error) {
      onUnusable?.(id, error as Error);
      return [];
    }
  });
}
