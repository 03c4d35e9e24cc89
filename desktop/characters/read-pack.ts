// From the path that a user gives to characters that are ready to install. It writes nothing.
import { checkSheets } from './check-sheets.ts';
import { Faults } from './faults.ts';
import { readCodex } from './formats/codex.ts';
import type { FormatReader, Reading } from './formats/format.ts';
import { readRig } from './formats/rig.ts';
import { readWhaleGirl } from './formats/whale-girl.ts';
import { isBuiltIn } from './library.ts';
import { PackImages } from './source/images.ts';
import { readManifest } from './source/manifest.ts';
import { openSource } from './source/open.ts';
import type { Draft, StoredCharacter } from './stored.ts';

/** Content comes before the name, since a manifest may be given under any name. */
function readerFor(name: string, manifest: object): FormatReader {
  if ('characters' in manifest) return readWhaleGirl;
  if (name === 'rig.json' || 'extends' in manifest || 'shapes' in manifest) return readRig;
  return name === 'manifest.json' && !('spritesheetPath' in manifest) ? readWhaleGirl : readCodex;
}

/** Images are stored under numbers, so no name from a pack becomes a file's. */
async function draftOf(record: StoredCharacter, reading: Reading): Promise<Draft> {
  if (record.kind === 'rig') return { record, images: new Map() };
  const used = await checkSheets(record.id, record.sheets, reading);
  const storedNames = new Map(used.map(({ path, format }, index) => [path, `${index}.${format}`]));
  const storedName = (path: string): string => storedNames.get(path) ?? path;
  const sheets = Object.entries(record.sheets).map(([state, sheet]) => [
    state,
    { ...sheet, image: storedName(sheet.image) },
  ]);
  return {
    record: { ...record, sheets: Object.fromEntries(sheets) },
    images: new Map(used.map(({ path, bytes }) => [storedName(path), bytes])),
  };
}

async function readDrafts(path: string, faults: Faults): Promise<Draft[]> {
  const source = await openSource(path, faults);
  const manifest = await readManifest(source);
  const reading: Reading = { source, images: new PackImages(source), faults };
  const drafts: Draft[] = [];
  for (const record of await readerFor(source.manifestName, manifest)(manifest, reading)) {
    const { id } = record;
    if (isBuiltIn(id)) faults.add(`"${id}" is built in, and cannot be replaced; give the character another id`);
    if (drafts.some((draft) => draft.record.id === id))
      faults.add(`two characters would have the id "${id}"; rename one`);
    drafts.push(await draftOf(record, reading));
  }
  return drafts;
}

/** Throws one error that names every fault. The pack's default character comes last. */
export async function readPack(path: string): Promise<Draft[]> {
  const faults = new Faults(`Cannot use ${path}`);
  const drafts = await faults.attempt(() => readDrafts(path, faults));
  faults.throwIfAny();
  return drafts ?? [];
}
