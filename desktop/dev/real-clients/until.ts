import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 50;

/** Waits for something to hold, and gives the seconds that took. */
export async function until(what: string, holds: () => boolean | Promise<boolean>, limitS = 30): Promise<number> {
  const startMs = performance.now();
  const seconds = (): number => (performance.now() - startMs) / 1000;
  while (seconds() <= limitS) {
    if (await holds()) return seconds();
    await sleep(POLL_MS);
  }
  throw new Error(`waited ${limitS} s for ${what}`);
}
