// From what a user gives to characters that are ready to install. It writes nothing.

import type { State } from '../../../shared/spec/states.ts';
import { phraseOf } from '../../base/translated-error.ts';
import { checkSheets, imagesOf } from './check-sheets.ts';
import { MANIFEST_FAULTS } from './fault-words.ts';
import { Faults, refusalOf } from './faults.ts';
import { readCodex } from './formats/codex.ts';
import type { CharacterReader, Reading } from './formats/format.ts';
import { readRig } from './formats/rig.ts';
import { whaleGirlReaders } from './formats/whale-girl.ts';
import { isBuiltIn } from './library.ts';
import { PackImages } from './source/images.ts';
import { readManifest } from './source/manifest.ts';
import { openSource } from './source/open.ts';
import type { Source, UnsafeEntry } from './source/source.ts';
import type { Draft, StoredCharacter } from './stored.ts';

interface Pack {
  /** At least one. The default character comes last. */
  drafts: Draft[];
  /** What is left out, each with an error that names it and says why. */
  unusable: { name: string; error: Error }[];
}

/** Content comes before the name, since a manifest may be given under any name. */
function readersFor(name: string, manifest: object, faults: Faults): [string, CharacterReader][] {
  if ('characters' in manifest) return whaleGirlReaders(manifest, faults);
  const isRig = name === 'rig.json' || 'extends' in manifest || 'shapes' in manifest;
  if (!isRig && name === 'manifest.json' && !('spritesheetPath' in manifest)) return whaleGirlReaders(manifest, faults);
  return [[name, (reading) => (isRig ? readRig : readCodex)(manifest, reading)]];
}

/** Images are stored under numbers, so no name from a pack becomes a file's. */
async function draftOf(record: StoredCharacter, reading: Reading): Promise<Draft> {
  const { faults, images } = reading;
  if (record.kind === 'rig') return { record, images: new Map(), leftOut: faults.leftOut() };
  await checkSheets(record.id, record.sheets, reading);
  const sound = Object.entries(record.sheets).filter(([state]) => faults.about(state as State).isEmpty);
  const used = await imagesOf(sound, images);
  const storedNames = new Map(used.map(({ path, format }, index) => [path, `${index}.${format}`]));
  const storedName = (path: string): string => storedNames.get(path) ?? path;
  const sheets = sound.map(([state, sheet]) => [state, { ...sheet, image: storedName(sheet.image) }]);
  return {
    record: { ...record, sheets: Object.fromEntries(sheets) },
    images: new Map(used.map(({ path, bytes }) => [storedName(path), bytes])),
    leftOut: faults.leftOut(),
  };
}

/** Nothing if the character has a fault. */
async function readDraft(read: CharacterReader, reading: Reading, earlier: Draft[]): Promise<Draft | undefined> {
  const { faults } = reading;
  const record = await read(reading);
  if (!record) return undefined;
  const { id } = record;
  if (isBuiltIn(id)) faults.add(MANIFEST_FAULTS.builtIn(id));
  if (earlier.some((draft) => draft.record.id === id)) faults.add(MANIFEST_FAULTS.sameId(id));
  const draft = await draftOf(record, reading);
  return faults.isEmpty ? draft : undefined;
}

/** A character's faults are the pack's own only if they leave it with no character. */
async function readCharacters(source: Source, faults: Faults): Promise<Pack> {
  const images = new PackImages(source);
  const drafts: Draft[] = [];
  const faulty = new Map<string, Faults>();
  for (const [name, read] of readersFor(source.manifestName, await readManifest(source), faults)) {
    const own = new Faults();
    const draft = await own.attempt(() => readDraft(read, { source, images, faults: own }, drafts));
    if (draft) drafts.push(draft);
    else faulty.set(name, own);
  }
  if (drafts.length === 0 || !faults.isEmpty) for (const own of faulty.values()) faults.addAll(own);
  return {
    drafts: [...drafts.slice(1), ...drafts.slice(0, 1)],
    unusable: [...faulty].map(([name, own]) => ({ name, error: own.refusal(name) })),
  };
}

/** If it can use no character, it throws one error that names `subject` and every fault, with those of `unsafe`. */
export async function readSource(subject: string, source: Source, unsafe: UnsafeEntry[] = []): Promise<Pack> {
  const faults = new Faults();
  const pack = await faults.attempt(() => readCharacters(source, faults));
  if (pack && faults.isEmpty) return pack;
  for (const { fault } of unsafe) faults.add(fault);
  throw faults.refusal(subject);
}

export function unusableEntries(unsafe: UnsafeEntry[]): Pack['unusable'] {
  return unsafe.map(({ path, fault }) => ({ name: path, error: refusalOf(path, fault) }));
}

/** Reads a folder, a manifest or a zip on the disk. `paths` are the files that it holds. */
export async function readPack(path: string): Promise<Pack & { paths: string[] }> {
  const { source, paths, unsafe } = await openSource(path).catch((error) => {
    throw refusalOf(path, phraseOf(error));
  });
  const { drafts, unusable } = await readSource(path, source, unsafe);
  return { drafts, unusable: [...unusable, ...unusableEntries(unsafe)], paths };
}
