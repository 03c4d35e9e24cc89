import { join } from 'node:path';
import { PORTABLE_FLAGS, runTool } from '../firmware/native.ts';
import type { Benchmark, Measurement } from './measurement.ts';

const TIMES_AS_FAST = 3;

interface Cost {
  ns: number;
  allocations: number;
}

function compare(what: string, ours: Cost, cjson: Cost): Measurement[] {
  if (cjson.allocations === 0) throw new Error("cJSON's allocations were not counted, so ours would not be either");
  return [
    { what: `${what} with cJSON`, value: cjson.ns, unit: 'ns', note: `${cjson.allocations} allocations` },
    {
      what: `${what} with the generated codec`,
      value: ours.ns,
      unit: 'ns',
      goal: cjson.ns / TIMES_AS_FAST,
      note: `${(cjson.ns / ours.ns).toFixed(1)} times as fast`,
    },
    { what: 'It makes', value: ours.allocations, unit: 'allocations', goal: 0 },
  ];
}

export const beaconCodec: Benchmark = {
  title: "The beacon's C++ codec against cJSON",
  needs: ['g++', '/usr/include/cjson'],
  async take(folder) {
    const program = join(folder, 'codec');
    await runTool('g++', [...PORTABLE_FLAGS, '-O2', 'firmware/bench/codec.cpp', '-lcjson', '-o', program]);
    const lines = (await runTool(program, [])).trim().split('\n');
    const costs = Object.fromEntries(lines.map((line) => JSON.parse(line)).map((cost) => [cost.job, cost]));
    return [
      ...compare('Decoding', costs.decode, costs.cjsonDecode),
      ...compare('Encoding', costs.encode, costs.cjsonEncode),
    ];
  },
};
