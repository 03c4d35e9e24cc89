// From what a user gives to characters that are ready to install. It writes nothing.
import type { State } from '../../../shared/spec/states.ts';
import { checkSheets, imagesOf } from './check-sheets.ts';
import { MANIFEST_FAULTS } from './fault-words.ts';
import { Faults } from './faults.ts';
import { readCodex } from './formats/codex.ts';
import type { FormatReader, Reading } from './formats/format.ts';
import { readRig } from './formats/rig.ts';
import { readWhaleGirl } from './formats/whale-girl.ts';
import { isBuiltIn } from './library.ts';
import { PackImages } from './source/images.ts';
import { readManifest } from './source/manifest.ts';
import { openSource } from './source/open.ts';
import type { Source } from './source/source.ts';
import type { Draft, StoredCharacter } from './stored.ts';

/** Content comes before the name, since a manifest may be given under any name. */
function readerFor(name: string, manifest: object): FormatReader {
  if ('characters' in manifest) return readWhaleGirl;
  if (name === 'rig.json' || 'extends' in manifest || 'shapes' in manifest) return readRig;
  return name === 'manifest.json' && !('spritesheetPath' in manifest) ? readWhaleGirl : readCodex;
}

/** Images are stored under numbers, so no name from a pack becomes a file's. */
async function draftOf(record: StoredCharacter, reading: Reading): Promise<Draft> {
  const { id } = record;
  const { faults, images } = reading;
  if (record.kind === 'rig') return { record, images: new Map(), leftOut: faults.leftOutOf(id) };
  await checkSheets(id, record.sheets, reading);
  const sound = Object.entries(record.sheets).filter(([state]) => faults.about(id, state as State).isEmpty);
  const used = await imagesOf(
    sound.map(([, sheet]) => sheet),
    images,
  );
  const storedNames = new Map(used.map(({ path, format }, index) => [path, `${index}.${format}`]));
  const storedName = (path: string): string => storedNames.get(path) ?? path;
  const sheets = sound.map(([state, sheet]) => [state, { ...sheet, image: storedName(sheet.image) }]);
  return {
    record: { ...record, sheets: Object.fromEntries(sheets) },
    images: new Map(used.map(({ path, bytes }) => [storedName(path), bytes])),
    leftOut: faults.leftOutOf(id),
  };
}

async function readDrafts(source: Source, faults: Faults): Promise<Draft[]> {
  const manifest = await readManifest(source);
  const reading: Reading = { source, images: new PackImages(source), faults };
  const drafts: Draft[] = [];
  for (const record of await readerFor(source.manifestName, manifest)(manifest, reading)) {
    const { id } = record;
    if (isBuiltIn(id)) faults.add(MANIFEST_FAULTS.builtIn(id));
    if (drafts.some((draft) => draft.record.id === id)) faults.add(MANIFEST_FAULTS.sameId(id));
    drafts.push(await draftOf(record, reading));
  }
  return drafts;
}

/** Throws one error that names `subject` and every fault. The pack's default character comes last. */
export async function readSource(subject: string, open: (faults: Faults) => Promise<Source>): Promise<Draft[]> {
  const faults = new Faults();
  const drafts = await faults.attempt(async () => readDrafts(await open(faults), faults));
  if (!drafts || !faults.isEmpty) throw faults.refusal(subject);
  return drafts;
}

/** The same for a folder, a manifest or a zip on the disk. `onPaths` hears what files that holds. */
export function readPack(path: string, onPaths?: (paths: string[]) => void): Promise<Draft[]> {
  return readSource(path, async (faults) => {
    const { source, paths } = await openSource(path, faults);
    onPaths?.(paths);
    return source;
  });
}
