export interface Measurement {
  what: string;
  value: number;
  unit: string;
  /** The most that it should be. A measurement that is only for comparison has none. */
  goal?: number;
  note?: string;
}

/** One group of measurements, and the programs beyond Node that it needs. */
export interface Benchmark {
  title: string;
  needs?: string[];
  take(folder: string): Promise<Measurement[]>;
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export function medianAndP99(delaysMs: number[], goal: number): Measurement[] {
  return [
    { what: `Median of ${delaysMs.length}`, value: percentile(delaysMs, 50), unit: 'ms' },
    { what: 'p99', value: percentile(delaysMs, 99), unit: 'ms', goal },
  ];
}
