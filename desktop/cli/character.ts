import { CHARACTER_IDS } from '../../shared/spec/characters.ts';
import { findCharacter, isBuiltIn, isInstalled, listCharacters } from '../characters/library.ts';
import { addToLibrary, idInUse, removeFromLibrary } from '../characters/manage.ts';
import { printable } from '../characters/names.ts';
import type { Draft } from '../characters/stored.ts';
import { Home } from '../store/home.ts';
import { writeSetting } from '../store/settings-file.ts';

async function readPack(path: string): Promise<Draft[]> {
  return (await import('../characters/read-pack.ts')).readPack(path);
}

function summaryOf({ record }: Draft): string {
  const kind = record.kind === 'rig' ? 'a rig' : `sprite sheets for ${Object.keys(record.sheets).length} states`;
  return `${record.name} (${record.id}): ${kind}${record.credit ? `, by ${printable(record.credit)}` : ''}`;
}

export async function addCharacter(path: string): Promise<void> {
  const home = Home.usual();
  const drafts = await readPack(path);
  const news = drafts.map(
    (draft) => `${isInstalled(home, draft.record.id) ? 'Replaced' : 'Added'} ${summaryOf(draft)}.`,
  );
  addToLibrary(home, drafts);
  const { id } = drafts[drafts.length - 1].record;
  console.log([...news, `To show it: twinpet character use ${id}`, id].join('\n'));
}

export async function checkCharacter(path: string): Promise<void> {
  for (const draft of await readPack(path)) console.log(`No faults in ${summaryOf(draft)}.`);
}

export function listAll({ json }: { json?: boolean }): void {
  const home = Home.usual();
  const characters = listCharacters(home, console.error);
  if (json) {
    console.log(JSON.stringify(characters));
    return;
  }
  const used = idInUse(home);
  const width = Math.max(...characters.map(({ id }) => id.length));
  for (const { id, name } of characters) {
    console.log(`${id === used ? '*' : ' '} ${id.padEnd(width)}  ${name}${isBuiltIn(id) ? ' (built in)' : ''}`);
  }
}

export function useCharacter(id: string): void {
  const home = Home.usual();
  const { name } = findCharacter(home, id);
  writeSetting(home, 'character', id);
  console.log(`The pet is now ${name}.`);
}

export function removeCharacter(id: string): void {
  const home = Home.usual();
  const wasInUse = removeFromLibrary(home, id);
  console.log(`Removed ${id}.`);
  if (wasInUse) console.log(`The pet is now ${findCharacter(home, CHARACTER_IDS[0]).name}.`);
}
