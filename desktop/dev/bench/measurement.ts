export interface Figure {
  what: string;
  value: number;
  unit: string;
  /** The most that it should be. A figure that is only for comparison has none. */
  goal?: number;
  note?: string;
}

/** One group of figures, and the programs beyond Node that it needs. */
export interface Measure {
  title: string;
  needs: string[];
  take(folder: string): Promise<Figure[]>;
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}
