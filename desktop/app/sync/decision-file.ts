import * as z from 'zod';
import type { EditKind } from '../../../shared/protocol/edits.ts';
import type { Home } from '../../base/store/home.ts';
import { readJson, writeJson } from '../../base/store/json-file.ts';

const FILE = 'device-decision.json';
const number = z.int32().min(0).default(0);
const schema = z.object({ serial: number, settings: number, weather: number });

/** The number of the last edit of each kind that was stored. With them, none counts twice across a restart. */
export type HeardEdits = Record<EditKind, number>;

export function readHeardEdits(home: Home): HeardEdits | undefined {
  const stored = readJson(home, FILE, schema);
  return stored && { motion: stored.serial, settings: stored.settings, weather: stored.weather };
}

export function writeHeardEdits(home: Home, { motion, ...others }: HeardEdits): void {
  writeJson(home, FILE, { serial: motion, ...others });
}
