import { basename } from 'node:path';
import { loadedIn } from '../../shared/motion/rows.ts';
import { isProcedural, THE_PET } from '../../shared/motion/scene.ts';
import { MAX_LOADED_FILES, NONE_MOTION, PROCEDURALS } from '../../shared/spec/motions.ts';
import { MOTION_PHRASES } from '../../shared/ui/phrases/motion-phrases.ts';
import { printable } from '../base/printable.ts';
import { Home } from '../base/store/home.ts';
import { ruledPart, usedBy } from '../features/motions/scene-state.ts';
import { StoredScene } from '../features/motions/stored-scene.ts';
import type { Extra } from '../features/motions/vmd/bake.ts';
import { editScene } from './motion-scene.ts';

interface Row {
  id: string;
  name: string;
  inUse: boolean;
  default: boolean;
}

const NEWS = {
  load: 'is loaded',
  unload: 'is unloaded',
  default: 'is the default',
  use: 'is in use',
  pin: 'is in use, pinned',
  remove: 'is removed',
};
type Verb = keyof typeof NEWS;

const EXTRAS: Record<Extra, string> = {
  camera: "its camera, which the studio's Camera tool takes",
  lighting: 'its lighting',
  tail: 'what follows the dance, which cannot be read',
};

const usualScene = (): StoredScene => new StoredScene(Home.usual()).load();
const edit = (verb: Verb | 'follow', motion: number): Promise<void> =>
  editScene(Home.usual(), { do: verb, motion, character: THE_PET });

function allIds({ library }: StoredScene): string[] {
  return [...PROCEDURALS, ...library.entries.map(({ id }) => id)];
}

export async function changeMotion(verb: Verb, id: string): Promise<void> {
  const stored = usualScene();
  const motion = stored.library.numberOf(id);
  if (motion === undefined)
    throw new Error(`There is no motion "${printable(id)}". Choose from ${allIds(stored).join(', ')}.`);
  if (!stored.scene.loaded.includes(motion)) {
    if (verb === 'unload') throw new Error(`"${id}" is not loaded.`);
    if (verb !== 'load' && verb !== 'remove') await edit('load', motion);
  }
  await edit(verb, motion);
  console.log(`${id} ${NEWS[verb]}.`);
}

export async function useMotion(
  id: string | undefined,
  { follow, pin }: { follow?: boolean; pin?: boolean },
): Promise<void> {
  if (Boolean(follow) === (id !== undefined)) throw new Error('Name a motion, or give --follow, but not both.');
  if (id !== undefined) return changeMotion(pin ? 'pin' : 'use', id);
  await edit('follow', NONE_MOTION);
  console.log('The pet follows the default.');
}

export async function addMotion(path: string): Promise<void> {
  const stored = usualScene();
  const { bakeFile } = await import('../features/motions/bake-file.ts');
  const baked = bakeFile(path);
  const { motion, id, lengthMs, leftOut } = stored.library.add(basename(path), baked);
  try {
    await edit('load', motion);
    console.log(`Added and loaded ${id}: ${(lengthMs / 1000).toFixed(1)} s.`);
  } catch (error) {
    const news = `${id} is added but not loaded. ${(error as Error).message}`;
    const isFull = usualScene().scene.loaded.filter((each) => !isProcedural(each)).length === MAX_LOADED_FILES;
    if (!isFull) throw new Error(news);
    console.log(news);
  }
  for (const [kind, names] of Object.entries(leftOut))
    if (names.length > 0) console.log(`Left out ${kind}: ${printable(names.join(', '))}`);
  for (const extra of baked.extras) console.log(`Left out ${EXTRAS[extra]}.`);
  console.log(id);
}

export function listMotions({ json }: { json?: boolean }): void {
  const stored = usualScene();
  const { scene, library } = stored;
  const rowOf = (motion: number): Row => {
    const { id, name } = library.find(motion) ?? { id: PROCEDURALS[motion], name: PROCEDURALS[motion] };
    return { id, name, inUse: motion === usedBy(scene, THE_PET), default: motion === scene.defaultMotion };
  };
  const files = [...loadedIn(ruledPart(scene), 'files')].map(rowOf);
  const procedural = [...loadedIn(ruledPart(scene), 'procedural')].map(rowOf);
  if (json) {
    console.log(JSON.stringify({ files, procedural }));
    return;
  }
  const say = (phrase: keyof typeof MOTION_PHRASES): string => MOTION_PHRASES[phrase].en;
  const lineOf = (row: Row): string =>
    `  ${row.inUse ? '◉' : '○'} ${row.id}${row.inUse ? `  [${say('inUse')}]` : ''}${row.default ? `  [${say('default')}]` : ''}`;
  const unloaded = allIds(stored).filter((id) => ![...files, ...procedural].some((row) => row.id === id));
  console.log([say('files'), ...(files.length > 0 ? files.map(lineOf) : [`  ${say('noFiles')}`])].join('\n'));
  console.log([say('procedural'), ...procedural.map(lineOf)].join('\n'));
  if (unloaded.length > 0) console.log(`Not loaded: ${unloaded.join(', ')}`);
}
