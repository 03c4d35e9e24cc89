// What the portable firmware takes of the device, measured with Debian's Xtensa compiler.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deepestStack } from './call-graph.ts';
import { PORTABLE_FLAGS, runTool, unitsIn } from './native.ts';

export const XTENSA = 'xtensa-lx106-elf-';
export const BUDGET = { ramBytes: 128 * 1024, stackBytes: 4 * 1024, flashBytes: 1024 * 1024 };

/** That compiler comes with no C++ library, so the headers are those of Debian's newlib build for Arm. */
const HEADERS = ['c++/12.2.1', 'c++/12.2.1/arm-none-eabi', ''].flatMap((folder) => [
  '-isystem',
  `/usr/include/newlib/${folder}`,
]);
const FLAGS = [...PORTABLE_FLAGS, ...HEADERS, '-Os', '-fno-exceptions', '-ffunction-sections', '-fdata-sections'];
const ENTRIES = ['_ZN7twinpet3app5startEv', '_ZN7twinpet3app4tickEv'];

export interface Usage {
  ramBytes: number;
  stackBytes: number;
  flashBytes: number;
  deepestPath: string[];
  /** What it needs from outside, the board aside. A heap would show here. */
  needs: string[];
}

function bytesIn(sections: string, names: RegExp): number {
  const rows = sections.split('\n').map((line) => line.split(/\s+/));
  return rows.filter(([name]) => names.test(name)).reduce((sum, [, size]) => sum + Number(size), 0);
}

/** Each file is compiled by itself, and what the entry points cannot reach is dropped, as PlatformIO does. */
export async function measureUsage(units = unitsIn('app')): Promise<Usage> {
  const folder = mkdtempSync(join(tmpdir(), 'twinpet-budget-'));
  try {
    const objects = units.map((_, index) => join(folder, `${index}.o`));
    for (const [index, unit] of units.entries()) {
      await runTool(`${XTENSA}g++`, [...FLAGS, '-fcallgraph-info=su', '-c', unit, '-o', objects[index]]);
    }
    const whole = join(folder, 'whole.o');
    const roots = ENTRIES.flatMap((entry) => ['-u', entry]);
    await runTool(`${XTENSA}ld`, ['-r', '--gc-sections', ...roots, ...objects, '-o', whole]);

    const sections = await runTool(`${XTENSA}size`, ['-A', whole]);
    const missing = await runTool(`${XTENSA}nm`, ['--undefined-only', '--demangle', '--just-symbols', whole]);
    const graph = objects.map((object) => readFileSync(object.replace(/o$/, 'ci'), 'utf8')).join('');
    const deepest = deepestStack(graph, ENTRIES);
    return {
      ramBytes: bytesIn(sections, /^\.(data|bss)/),
      flashBytes: bytesIn(sections, /^\.(text|literal|rodata|data)/),
      stackBytes: deepest.bytes,
      deepestPath: deepest.path,
      needs: missing.split('\n').filter((name) => name !== '' && !/^twinpet::(board|crypto)::/.test(name)),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
