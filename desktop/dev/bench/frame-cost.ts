import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PORTABLE_FLAGS, runTool, unitsIn } from '../firmware/native.ts';
import { type Benchmark, percentile } from './measurement.ts';

const GOAL = 1_500_000;
const DRAW_FRAME = 'twinpet::app::drawWholeFrame(twinpet::View const&)';

export const frameCost: Benchmark = {
  title: 'A whole device frame',
  needs: ['g++', 'valgrind'],
  async take(folder) {
    const [program, counts] = [join(folder, 'frames'), join(folder, 'counts')];
    // Of the board, what is left needs only the flash.
    const flags = ['-O2', '-ffunction-sections', '-fdata-sections', '-Wl,--gc-sections', '-Wl,-z,now'];
    await runTool('g++', [...PORTABLE_FLAGS, ...flags, ...unitsIn('app'), 'firmware/bench/frames.cpp', '-o', program]);
    const counting = [`--toggle-collect=${DRAW_FRAME}`, `--dump-after=${DRAW_FRAME}`, '--combine-dumps=yes'];
    const output = await runTool('valgrind', [
      '--tool=callgrind',
      `--callgrind-out-file=${counts}`,
      ...counting,
      program,
    ]);

    const names = output.trim().split('\n');
    const totals = [...readFileSync(counts, 'utf8').matchAll(/^totals: ([1-9]\d*)/gm)].map(([, total]) =>
      Number(total),
    );
    if (totals.length !== names.length) throw new Error(`${names.length} frames gave ${totals.length} counts`);
    const worst = Math.max(...totals);
    return [
      { what: `Median of ${totals.length} frames`, value: percentile(totals, 50), unit: 'instructions', goal: GOAL },
      { what: 'The worst', value: worst, unit: 'instructions', goal: GOAL, note: names[totals.indexOf(worst)] },
    ];
  },
};
