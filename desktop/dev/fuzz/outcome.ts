export interface Outcome {
  runs: number;
  cpuSeconds: number;
  /** What went wrong, and how to see it again. */
  finding?: string;
}
