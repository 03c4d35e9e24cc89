import { z } from 'zod';
import type { Home } from './home.ts';
import { readJson, writeJson } from './json-file.ts';

const FILE = 'device-decision.json';
const schema = z.object({ serial: z.int32().min(0) });

/** The number of the last choice from the device that went into the scene. With it, none counts twice across a restart. */
export function readLastDecision(home: Home): number | undefined {
  return readJson(home, FILE, schema)?.serial;
}

export function writeLastDecision(home: Home, serial: number): void {
  writeJson(home, FILE, { serial });
}
