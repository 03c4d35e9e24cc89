// Takes any file that is given to the studio, and puts it where it belongs.
import { parse } from 'node:path';
import { RIGS } from '../../../../shared/characters/rigs.ts';
import { THE_PET } from '../../../../shared/motion/scene.ts';
import { MEGABYTE } from '../../../characters/limits.ts';
import { addToLibrary } from '../../../characters/manage.ts';
import { openZip } from '../../../characters/source/open-zip.ts';
import { isClutter, MANIFEST_NAMES } from '../../../characters/source/source.ts';
import { bakeApart } from '../../../motions/bake-apart.ts';
import { SceneError } from '../../../motions/edit-scene.ts';
import { readCamera } from '../../../motions/vmd/camera.ts';
import { MotionFileError } from '../../../motions/vmd/error.ts';
import { kindOfFile } from '../../../motions/vmd/identify.ts';
import { textOf } from '../../../motions/vmd/text.ts';
import { readVpd } from '../../../motions/vmd/vpd.ts';
import type { Desktop } from '../../../pet/start-desktop.ts';
import type { Home } from '../../../store/home.ts';
import { readUpload } from '../../characters/read-upload.ts';
import { heldFrom } from '../pose/held-pose.ts';
import { type Imported, isMusicName, MAX_MUSIC_MB, type ShelfKind } from '../protocol.ts';
import type { Shelf } from '../shelf.ts';

const REST = RIGS.lobster.clips.idle.keys[0].pose;

export class Importer {
  constructor(
    private readonly home: Home,
    private readonly desktop: Pick<Desktop, 'loop' | 'director'>,
    private readonly shelf: Shelf,
  ) {}

  async take(name: string, bytes: Buffer): Promise<Imported[]> {
    if (!/\.zip$/i.test(name)) {
      const imported = await this.takeFile(name, bytes);
      return [imported.outcome === 'skipped' ? { name, outcome: 'refused', reason: 'unknown' } : imported];
    }
    return this.takeZip(name, bytes).catch(({ message }: Error) => [{ name, outcome: 'failed', fault: message }]);
  }

  private async takeZip(zipName: string, bytes: Buffer): Promise<Imported[]> {
    const zip = await openZip(bytes);
    const files = zip.entries.flatMap((entry) => {
      // Decoded first, since the second byte of a Shift-JIS character may be that of a backslash.
      const parts = textOf(entry.fileName as unknown as Buffer)
        .normalize()
        .split(/[\\/]/);
      const name = parts[parts.length - 1];
      return name === '' || parts.some((part) => part !== '.' && isClutter(part)) ? [] : [{ name, entry }];
    });
    if (files.some(({ name }) => MANIFEST_NAMES.includes(name))) return this.takePack(zipName, bytes);

    const all: Imported[] = [];
    for (const { name, entry } of files) all.push(await this.takeFile(name, await zip.unpack(entry)));
    const hasAny = all.some(({ outcome }) => outcome !== 'skipped');
    return hasAny ? all : [{ name: zipName, outcome: 'refused', reason: 'nothingUseful' }];
  }

  private async takePack(zipName: string, bytes: Buffer): Promise<Imported[]> {
    const form = new FormData();
    form.append('path', encodeURIComponent(parse(zipName).base));
    form.append('file', new Blob([new Uint8Array(bytes)]));
    const drafts = await readUpload(form);
    addToLibrary(this.home, drafts);
    return drafts.map(({ record }) => ({ name: record.name, outcome: 'character' }));
  }

  private async takeFile(name: string, bytes: Buffer): Promise<Imported> {
    const shelve = (kind: ShelfKind, content: Uint8Array | string, leftOut: string[] = []): Imported => ({
      name,
      outcome: 'shelved',
      item: this.shelf.add(kind, parse(name).name, content),
      leftOut,
    });
    if (isMusicName(name))
      return bytes.length > MAX_MUSIC_MB * MEGABYTE
        ? { name, outcome: 'refused', reason: 'musicTooLarge' }
        : shelve('music', bytes);
    const kind = kindOfFile(bytes);
    const isNamedAsOurs = /\.(vmd|vpd|pmx|pmd)$/i.test(name);
    if (!isNamedAsOurs && !['dance', 'camera', 'pose'].includes(kind)) return { name, outcome: 'skipped' };
    try {
      if (kind === 'camera') return shelve('camera', JSON.stringify(readCamera(bytes)));
      if (kind !== 'pose' && !(kind === 'other' && /\.vpd$/i.test(name))) return await this.takeDance(name, bytes);
      const { pose, leftOut } = readVpd(bytes, REST);
      return shelve('pose', JSON.stringify(heldFrom(pose, REST)), [...leftOut.bones, ...leftOut.morphs]);
    } catch (error) {
      if (!(error instanceof MotionFileError)) throw error;
      return { name, outcome: 'refused', reason: error.reason };
    }
  }

  private async takeDance(name: string, bytes: Buffer): Promise<Imported> {
    const { loop, director } = this.desktop;
    const baking = await bakeApart(bytes);
    if (!('baked' in baking)) return { name, outcome: 'refused', reason: baking.reason };
    const { motion } = director.stored.library.add(name, baking.baked);
    try {
      loop.act(() => director.obey({ do: 'load', motion, character: THE_PET }));
      return { name, outcome: 'motion', motion, isLoaded: true };
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      director.emit('change');
      return { name, outcome: 'motion', motion, isLoaded: false };
    }
  }
}
