// The file motions: those that come with Twinpet, and those that were added to the home. Each is a record and a baked dance.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { danceLengthMs, isSoundDance } from '../../../shared/motion/dance.ts';
import { isProcedural } from '../../../shared/motion/scene.ts';
import { addToChecksum, EMPTY_CHECKSUM } from '../../../shared/protocol/checksum.ts';
import { LARGEST_INTEGER } from '../../../shared/spec/limits.ts';
import { PROCEDURALS } from '../../../shared/spec/motions.ts';
import { oneLine } from '../../base/printable.ts';
import { Home } from '../../base/store/home.ts';
import { readJson, removeJson, writeJson } from '../../base/store/json-file.ts';
import { orWarn } from '../../base/store/or-warn.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import type { MotionEntry } from './scene-state.ts';
import type { BakedVmd } from './vmd/bake.ts';

const MOTIONS_FOLDER = 'motions';
const MAX_NAME_SIGNS = 100;

const names = z.array(z.string());
const RECORD = z.object({
  id: z.string(),
  name: z.string(),
  lengthMs: z.int32().min(1),
  checksum: z.int32(),
  leftOut: z.object({ bones: names, morphs: names }),
});

export type Baked = Pick<BakedVmd, 'dance' | 'leftOut'>;

const checksumOf = (bytes: Uint8Array): number => addToChecksum(EMPTY_CHECKSUM, bytes);
/** A name is no safe name for a file, so the files go by the motion's number. */
const fileOf = (motion: number, kind: 'json' | 'dance'): string => `${MOTIONS_FOLDER}/${motion}.${kind}`;

export function builtInMotions(): Home {
  return new Home(join(PACKAGE_ROOT, 'dist'));
}

function numbersIn(home: Home, kind: 'json' | 'dance'): number[] {
  const folder = home.pathOf(MOTIONS_FOLDER);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.replace(/^\d+/, '#') === `#.${kind}`)
    .map((file) => Number.parseInt(file, 10));
}

function entriesIn(home: Home, isBuiltIn: boolean): MotionEntry[] {
  return numbersIn(home, 'json')
    .flatMap((motion) => {
      const record = orWarn(() => readJson(home, fileOf(motion, 'json'), RECORD));
      return record ? [{ ...record, motion, isBuiltIn }] : [];
    })
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

export class MotionLibrary {
  entries: MotionEntry[] = [];
  /** By checksum, so that a file which was replaced is read again. */
  private readonly dances = new Map<number, Uint8Array | undefined>();

  constructor(
    private readonly home: Home,
    private readonly builtIn: Home | null = builtInMotions(),
  ) {
    this.refresh();
  }

  /** Takes in what another process has added. */
  refresh(): void {
    const added = entriesIn(this.home, false);
    const builtIn = this.builtIn ? entriesIn(this.builtIn, true) : [];
    // A later release may bring a motion with a name that its owner has used.
    this.entries = [...builtIn.filter(({ motion }) => !added.some((entry) => entry.motion === motion)), ...added];
  }

  find(motion: number): MotionEntry | undefined {
    return this.entries.find((entry) => entry.motion === motion);
  }

  /** The number of the motion, of either kind, that has this id. */
  numberOf(id: string): number | undefined {
    const procedural = (PROCEDURALS as readonly string[]).indexOf(id);
    return procedural >= 0 ? procedural : this.entries.find((entry) => entry.id === id.normalize())?.motion;
  }

  /** Nothing, after one warning, if its file is gone or damaged. */
  danceOf(motion: number): Uint8Array | undefined {
    const entry = this.find(motion);
    if (!entry) return undefined;
    if (this.dances.has(entry.checksum)) return this.dances.get(entry.checksum);
    const dance = orWarn(() => this.readDance(entry));
    this.dances.set(entry.checksum, dance);
    return dance;
  }

  /** Frees the dances that were read. */
  forgetAllBut(motions: number[]): void {
    const kept = motions.map((motion) => this.find(motion)?.checksum);
    for (const checksum of this.dances.keys()) if (!kept.includes(checksum)) this.dances.delete(checksum);
  }

  /** It never replaces another motion, and the same file twice is one motion. */
  add(fileName: string, baked: Baked): MotionEntry {
    return this.home.change(() => {
      try {
        return this.store(fileName, baked);
      } finally {
        this.removeStrayDances();
      }
    });
  }

  remove(motion: number): void {
    this.home.change(() => {
      removeJson(this.home, fileOf(motion, 'json'));
      this.removeStrayDances();
    });
    this.refresh();
  }

  private store(fileName: string, { dance, leftOut }: Baked): MotionEntry {
    this.refresh();
    const name = [...oneLine(fileName.replace(/\.vmd$/i, ''))].slice(0, MAX_NAME_SIGNS).join('') || 'motion';
    const checksum = checksumOf(dance);
    for (let count = 1; ; count++) {
      const id = count === 1 ? name : `${name}-${count}`;
      const motion = checksumOf(Buffer.from(id)) & LARGEST_INTEGER;
      const known = this.find(motion);
      const isSame = known?.id === id && known.checksum === checksum;
      if (isSame && known.isBuiltIn) return known;
      const isTaken = known || this.home.read(fileOf(motion, 'json')) || this.numberOf(id) !== undefined;
      if (isProcedural(motion) || (isTaken && !isSame)) continue;

      const record = { id, name, lengthMs: danceLengthMs(dance), checksum, leftOut };
      // The record comes last, so a dance that was cut short is in no list.
      this.home.write(fileOf(motion, 'dance'), Buffer.from(dance));
      writeJson(this.home, fileOf(motion, 'json'), record);
      this.dances.delete(checksum);
      this.refresh();
      return { ...record, motion, isBuiltIn: false };
    }
  }

  /** Those with no record, which a full disk or a kill may also leave. */
  private removeStrayDances(): void {
    const recorded = numbersIn(this.home, 'json');
    for (const motion of numbersIn(this.home, 'dance'))
      if (!recorded.includes(motion)) rmSync(this.home.pathOf(fileOf(motion, 'dance')), { force: true });
  }

  private readDance({ motion, id, checksum, isBuiltIn }: MotionEntry): Uint8Array {
    const dance = (isBuiltIn ? this.builtIn : this.home)?.read(fileOf(motion, 'dance'));
    if (dance && isSoundDance(dance) && checksumOf(dance) === checksum) return dance;
    throw new Error(`The stored motion ${JSON.stringify(id)} is damaged. Add its file again, or remove it.`);
  }
}
