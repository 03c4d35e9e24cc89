// TWINPET_VMD names a dance to time in place of the generated one.
import { readFileSync } from 'node:fs';
import { bakeVmd } from '../../features/motions/vmd/bake.ts';
import { BONE_KEY, MORPH_KEY } from '../../features/motions/vmd/format.ts';
import { readVmd } from '../../features/motions/vmd/read-vmd.ts';
import { sectionsOf } from '../../features/motions/vmd/sections.ts';
import { busyDance, writeVmd } from '../testing/vmd.ts';
import { type Benchmark, percentile } from './measurement.ts';

const SECONDS = 94;
const TIMES = 10;

/** The same keys, again and again. */
function repeated(bytes: Uint8Array): Uint8Array {
  const { bones, morphs } = sectionsOf(bytes);
  const frames = readVmd(bytes).lastFrame + 1;
  function section(keys: number[], layout: { frame: number; bytes: number }): Buffer {
    const copy = Buffer.alloc(4 + TIMES * keys.length * layout.bytes);
    let next = copy.writeUInt32LE(TIMES * keys.length);
    for (let pass = 0; pass < TIMES; pass++) {
      for (const at of keys) {
        copy.set(bytes.subarray(at, at + layout.bytes), next);
        copy.writeUInt32LE(copy.readUInt32LE(next + layout.frame) + pass * frames, next + layout.frame);
        next += layout.bytes;
      }
    }
    return copy;
  }
  return Buffer.concat([bytes.subarray(0, bones[0] - 4), section(bones, BONE_KEY), section(morphs, MORPH_KEY)]);
}

function bakeMs(bytes: Uint8Array): number {
  const start = performance.now();
  bakeVmd(bytes);
  return performance.now() - start;
}

export function danceToTime(): Uint8Array {
  const path = process.env.TWINPET_VMD;
  return path ? readFileSync(path) : writeVmd(busyDance(SECONDS));
}

export const baking: Benchmark = {
  title: 'Baking a VMD',
  async take() {
    const path = process.env.TWINPET_VMD;
    const bytes = danceToTime();
    const firstMs = bakeMs(bytes);
    const long = repeated(bytes);
    const [againMs, longMs] = [bytes, long].map((file) => percentile([file, file, file].map(bakeMs), 50));
    return [
      { what: 'The first bake', value: firstMs, unit: 'ms', goal: 1000, note: path ?? `${SECONDS} s, generated` },
      { what: 'A later one', value: againMs, unit: 'ms' },
      {
        what: 'Ten times as long',
        value: longMs / againMs,
        unit: 'times that',
        goal: 12,
        note: `${Math.round(longMs)} ms`,
      },
      {
        what: 'Four minutes, baked',
        value: bakeVmd(writeVmd(busyDance(240))).dance.length,
        unit: 'bytes',
        goal: 300_000,
      },
    ];
  },
};
