import { CHARACTER_IDS } from '../../shared/spec/characters.ts';
import { printable } from '../base/printable.ts';
import { Home } from '../base/store/home.ts';
import { orWarn } from '../base/store/or-warn.ts';
import { findCharacter, isBuiltIn, isInstalled, listCharacters } from '../features/characters/library.ts';
import { addToLibrary, idInUse, removeFromLibrary } from '../features/characters/manage.ts';
import type { Draft } from '../features/characters/stored.ts';
import { StoredScene } from '../features/motions/stored-scene.ts';
import { writeSetting } from '../features/settings/settings-file.ts';
import { isMotionName, isMusicName } from '../studio/protocol/import.ts';
import { editScene } from './motion-scene.ts';

/** With a line for the motions and music that lie among the pack's files, if there are any. */
async function readPack(path: string): Promise<{ drafts: Draft[]; errors: string[]; beside: string[] }> {
  const { drafts, unusable, paths } = await (await import('../features/characters/read-pack.ts')).readPack(path);
  const media = paths.filter((each) => isMotionName(each) || isMusicName(each));
  const beside = media.length > 0 ? [`Left out ${printable(media.join(', '))}, which the studio imports.`] : [];
  return { drafts, errors: unusable.map(({ error }) => error.message), beside };
}

const leftOutOf = ({ leftOut }: Draft): string[] => leftOut.map(({ en }) => `Left out ${en}.`);

function summaryOf({ record }: Draft): string {
  const kind = record.kind === 'rig' ? 'a rig' : `sprite sheets for ${Object.keys(record.sheets).length} states`;
  return `${record.name} (${record.id}): ${kind}${record.credit ? `, by ${printable(record.credit)}` : ''}`;
}

export async function addCharacter(path: string): Promise<void> {
  const home = Home.usual();
  const { drafts, errors, beside } = await readPack(path);
  const news = drafts.flatMap((draft) => [
    `${isInstalled(home, draft.record.id) ? 'Replaced' : 'Added'} ${summaryOf(draft)}.`,
    ...leftOutOf(draft),
  ]);
  addToLibrary(home, drafts);
  const { id } = drafts[drafts.length - 1].record;
  console.log([...news, ...errors, ...beside, `To show it: twinpet character use ${id}`, id].join('\n'));
}

export async function checkCharacter(path: string): Promise<void> {
  const { drafts, errors } = await readPack(path);
  for (const draft of drafts) {
    const verdict = draft.leftOut.length > 0 ? 'Can add' : 'No faults in';
    console.log([`${verdict} ${summaryOf(draft)}.`, ...leftOutOf(draft)].join('\n'));
  }
  if (errors.length > 0) throw new Error(errors.join('\n'));
}

export function listAll({ json }: { json?: boolean }): void {
  const home = Home.usual();
  const characters = listCharacters(home, (_, { message }) => console.error(message));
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

export async function removeCharacter(id: string): Promise<void> {
  const home = Home.usual();
  const wasInUse = removeFromLibrary(home, id);
  console.log(`Removed ${id}.`);
  if (wasInUse) console.log(`The pet is now ${findCharacter(home, CHARACTER_IDS[0]).name}.`);
  const scene = orWarn(() => new StoredScene(home).load().scene);
  if (scene?.characters.some((member) => member.id === id)) await editScene(home, { do: 'sendOff', id });
}
