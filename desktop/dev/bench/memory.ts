import { BUDGET, measureUsage, XTENSA } from '../firmware/budget.ts';
import type { Benchmark } from './measurement.ts';

export const memory: Benchmark = {
  title: "The device's memory",
  needs: [`${XTENSA}g++`],
  async take() {
    const usage = await measureUsage();
    return [
      { what: 'Static RAM', value: usage.ramBytes, unit: 'bytes', goal: BUDGET.ramBytes },
      { what: 'Stack on the deepest path', value: usage.stackBytes, unit: 'bytes', goal: BUDGET.stackBytes },
      { what: 'Flash', value: usage.flashBytes, unit: 'bytes', goal: BUDGET.flashBytes },
    ];
  },
};
