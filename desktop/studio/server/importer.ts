// Takes any files that are given to the studio, and puts each where it belongs.
import { parse } from 'node:path';
import { RIGS } from '../../../shared/characters/rigs.ts';
import type { Desktop } from '../../app/start-desktop.ts';
import type { Home } from '../../base/store/home.ts';
import { phraseOf } from '../../base/translated-error.ts';
import { refusalOf } from '../../features/characters/faults.ts';
import { isInstalled } from '../../features/characters/library.ts';
import { MEGABYTE } from '../../features/characters/limits.ts';
import { addToLibrary } from '../../features/characters/manage.ts';
import { readSource, unusableEntries } from '../../features/characters/read-pack.ts';
import { type GivenFile, nameOf, sortOutPacks } from '../../features/characters/source/layout.ts';
import { sourceAmong, type UnsafeEntry } from '../../features/characters/source/source.ts';
import { openZip } from '../../features/characters/source/zip.ts';
import { bakeApart } from '../../features/motions/bake-apart.ts';
import { readCamera } from '../../features/motions/vmd/camera.ts';
import { MotionFileError } from '../../features/motions/vmd/error.ts';
import { kindOfFile } from '../../features/motions/vmd/identify.ts';
import { sectionsOf } from '../../features/motions/vmd/sections.ts';
import { readVpd } from '../../features/motions/vmd/vpd.ts';
import { heldFrom } from '../protocol/held-pose.ts';
import {
  type Imported,
  type ImportKind,
  type ImportOptions,
  type ImportReason,
  isMotionName,
  isMusicName,
  isZipName,
  MAX_MUSIC_MB,
} from '../protocol/import.ts';
import type { MediaKind } from '../protocol/media.ts';
import type { MediaStore } from './media-store.ts';

const REST = RIGS.lobster.clips.idle.keys[0].pose;

/** The zip that some files came out of. */
interface OuterZip {
  name: string;
  unsafe: UnsafeEntry[];
}

type FileUse = Exclude<ImportKind, 'character'>;

const refused = (name: string, reason: ImportReason): Imported => ({ name, outcome: 'refused', reason });

function failed({ name, error }: { name: string; error: Error }): Imported {
  return { name, outcome: 'failed', fault: error.message, phrase: phraseOf(error) };
}

/** Whatever goes wrong is the outcome of this file alone. */
function attempt(name: string, take: () => Promise<Imported[]>): Promise<Imported[]> {
  return take().catch((error: Error) => [
    error instanceof MotionFileError ? refused(name, error.reason) : failed({ name, error }),
  ]);
}

function cannotUse(name: string, error: Error): never {
  throw refusalOf(name, phraseOf(error));
}

/** What a file is good for, by its content, or else by its name. One VMD may hold both a dance and a camera. */
function usesOf(name: string, bytes: Uint8Array): FileUse[] {
  const kind = kindOfFile(bytes);
  if (kind === 'dance' && sectionsOf(bytes).cameras.length > 0) return ['dance', 'camera'];
  if (kind === 'dance' || kind === 'camera' || kind === 'pose') return [kind];
  if (isMusicName(name)) return ['music'];
  if (!isMotionName(name)) return [];
  return /\.vpd$/i.test(name) ? ['pose'] : ['dance'];
}

export class Importer {
  constructor(
    private readonly home: Home,
    private readonly desktop: Pick<Desktop, 'loop' | 'director'>,
    private readonly media: MediaStore,
    private readonly options: ImportOptions,
  ) {}

  async take(files: GivenFile[], zip?: OuterZip): Promise<Imported[]> {
    const { only = 'character' } = this.options;
    const { packs, others } = only === 'character' ? await sortOutPacks(files) : { packs: [], others: files };
    const all: Imported[] = [];
    for (const pack of packs) {
      const name = zip?.name ?? pack[0].path;
      all.push(...(await attempt(name, () => this.takePack(name, pack, zip))));
    }
    for (const file of others) {
      const name = nameOf(file.path);
      const take = () => (isZipName(name) ? this.takeZip(name, file, zip) : this.takeFile(name, file, zip));
      all.push(...(await attempt(name, take)));
    }
    return all;
  }

  private async takeZip(name: string, file: GivenFile, outer?: OuterZip): Promise<Imported[]> {
    if (outer) return [refused(name, 'zipInZip')];
    const { files, unsafe } = await openZip(await file.read()).catch((error) => cannotUse(name, error));
    const all = [...(await this.take(files, { name, unsafe })), ...unusableEntries(unsafe).map(failed)];
    return all.some(({ outcome }) => outcome !== 'skipped') ? all : [refused(name, 'nothingUseful')];
  }

  private async takePack(name: string, files: GivenFile[], zip?: OuterZip): Promise<Imported[]> {
    const { drafts, unusable } = await readSource(name, sourceAmong(files, files[0].path, name, zip?.unsafe));
    const installed = drafts.filter(({ record }) => isInstalled(this.home, record.id));
    const mayAdd = installed.length === 0 || this.options.replace;
    if (mayAdd) addToLibrary(this.home, drafts);
    const outcomes: Imported[] = mayAdd
      ? drafts.map(({ record: { id, name }, leftOut }) => ({ name, outcome: 'character', id, leftOut }))
      : installed.map(({ record }) => ({ name: record.id, outcome: 'installed' }));
    return [...outcomes, ...unusable.map(failed)];
  }

  private async takeFile(name: string, file: GivenFile, zip?: OuterZip): Promise<Imported[]> {
    const { only } = this.options;
    if (only === 'character') return [{ name, outcome: 'skipped' }];
    const bytes = await file.read().catch((error) => cannotUse(name, error));
    const uses = usesOf(name, bytes);
    // A tool's own reader says why a file is not of its kind.
    const chosen = only && (uses.length > 0 || !zip) ? [only] : uses;
    const all: Imported[] = [];
    for (const use of chosen) all.push(...(await attempt(name, async () => [await this.takeAs(use, name, bytes)])));
    return all.length > 0 ? all : [{ name, outcome: 'skipped' }];
  }

  private async takeAs(use: FileUse, name: string, bytes: Uint8Array): Promise<Imported> {
    const keep = (kind: MediaKind, content: Uint8Array | string, leftOut: string[] = []): Imported => ({
      name,
      outcome: 'shelved',
      ...this.media.add({ kind, name: parse(name).name, isFromFile: true }, content),
      leftOut,
    });
    switch (use) {
      case 'dance':
        return this.takeDance(name, bytes);
      case 'camera':
        return keep(use, JSON.stringify(readCamera(bytes)));
      case 'pose': {
        const { pose, leftOut } = readVpd(bytes, REST);
        return keep(use, JSON.stringify(heldFrom(pose, REST)), [...leftOut.bones, ...leftOut.morphs]);
      }
      case 'music': {
        const kind = kindOfFile(bytes);
        if (kind === 'dance' || kind === 'camera' || kind === 'pose') return refused(name, kind);
        return bytes.length > MAX_MUSIC_MB * MEGABYTE ? refused(name, 'musicTooLarge') : keep(use, bytes);
      }
    }
  }

  private async takeDance(name: string, bytes: Uint8Array): Promise<Imported> {
    const { loop, director } = this.desktop;
    const baking = await bakeApart(bytes);
    if (!('baked' in baking)) return refused(name, baking.reason);
    const { motion } = director.stored.library.add(name, baking.baked);
    const extras = baking.baked.extras.filter((extra) => extra !== 'camera' || this.options.only);
    return { name, outcome: 'motion', motion, isLoaded: loop.act(() => director.welcome(motion)), extras };
  }
}
