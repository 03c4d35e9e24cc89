// manifest.json: any number of characters, each with one strip of frames for each state.
import { posix } from 'node:path';
import * as z from 'zod';
import { PLAYBACKS, SPRITE_MOTIONS } from '../../../../shared/spec/characters.ts';
import { STATES, type State } from '../../../../shared/spec/states.ts';
import { MAX_SHEET_FRAMES } from '../../../../shared/sprite/pack.ts';
import { TranslatedError } from '../../../base/translated-error.ts';
import { MANIFEST_FAULTS, sizeText } from '../fault-words.ts';
import type { Faults } from '../faults.ts';
import { MAX_CHARACTERS, MAX_FPS, MIN_FPS } from '../limits.ts';
import { innerPath } from '../source/source.ts';
import type { Grid, StoredCharacter, StoredSheet, StoredSheets } from '../stored.ts';
import { type CharacterReader, entryFrom, lengthMsOfFrame, type Reading, requireCoreStates } from './format.ts';

const members = z.record(z.string(), z.unknown());
const manifestSchema = z.object({ default: z.string().nullish(), characters: members });
const namesSchema = z.object({ name: z.string().nullish(), credit: z.unknown().optional() });
const statesSchema = z.object({ states: members });

// A state is checked in parts, so that a fault in one does not hide those in the others.
const fileSchema = z.object({ sheet: z.string().min(1) });
const countSchema = z.object({ frames: z.int().min(1).max(MAX_SHEET_FRAMES) });
const rateSchema = z.object({ fps: z.number().min(MIN_FPS).max(MAX_FPS) });
const playSchema = z.object({ playback: z.enum(PLAYBACKS), motion: z.enum(SPRITE_MOTIONS).nullish() });

async function readSheet(
  id: string,
  state: State,
  json: unknown,
  { images, faults }: Reading,
): Promise<StoredSheet | undefined> {
  const where = `${id}.states.${state}`;
  const file = faults.parse(fileSchema, json, where)?.sheet;
  const count = faults.parse(countSchema, json, where)?.frames;
  const fps = faults.parse(rateSchema, json, where)?.fps;
  const play = faults.parse(playSchema, json, where);
  const playback = play?.playback ?? 'loop';
  const motion = play?.motion ?? 'none';
  const image =
    file && (await faults.attempt(() => images.open(posix.join('characters', innerPath(id), innerPath(file)))));
  if (!count) return undefined;

  if (count < 2 && (playback === 'pingpong' || playback === 'blink')) {
    faults.add(MANIFEST_FAULTS.oneFrame(where, playback));
  }
  if (count > 1 && motion !== 'none' && state !== 'error') {
    faults.add(MANIFEST_FAULTS.motion(where));
  }
  if (!image) return undefined;
  if (image.width % count !== 0) {
    return faults.add(MANIFEST_FAULTS.uneven(where, image.path, image.width, count));
  }
  return {
    image: image.path,
    grid: { width: image.width / count, height: image.height, columns: count },
    frames: Array.from({ length: count }, (_, cell) => ({ cell, lengthMs: lengthMsOfFrame(cell, fps ?? 1) })),
    playback,
    motion,
  };
}

/** A frame of another shape than most is nearly always a wrong count, which would show halves of two frames. */
function requireOneShape(id: string, sheets: StoredSheets, faults: Faults): void {
  const alike = (a: Grid, b: Grid): boolean => a.width * b.height === b.width * a.height;
  const grids = Object.values(sheets).map((sheet) => sheet.grid);
  const votesFor = (grid: Grid): number => grids.filter((other) => alike(grid, other)).length;
  const [usual] = grids.toSorted((a, b) => votesFor(b) - votesFor(a));
  for (const [state, { image, grid }] of Object.entries(sheets)) {
    if (alike(grid, usual)) continue;
    faults
      .about(state as State)
      .add(MANIFEST_FAULTS.shape(`${id}.states.${state}`, image, sizeText(grid), sizeText(usual)));
  }
}

async function readCharacter(id: string, json: unknown, reading: Reading): Promise<StoredCharacter | undefined> {
  const { faults } = reading;
  const names = faults.parse(namesSchema, json, id);
  const states = faults.parse(statesSchema, json, id)?.states;
  if (!states) return undefined;
  requireCoreStates(states, id, faults);
  const sheets: StoredSheets = {};
  for (const state of STATES.filter((each) => each in states)) {
    const sheet = await readSheet(id, state, states[state], { ...reading, faults: faults.about(state) });
    if (sheet) sheets[state] = sheet;
  }
  requireOneShape(id, sheets, faults);
  for (const name of Object.keys(states)) if (!STATES.includes(name as State)) faults.passOver(name);
  const credit = typeof names?.credit === 'string' ? names.credit : undefined;
  return { ...entryFrom(id, names?.name), credit, kind: 'sprites', sheets };
}

/** By the id that the manifest writes. The default character comes first. */
export function whaleGirlReaders(json: object, faults: Faults): [string, CharacterReader][] {
  const manifest = faults.parse(manifestSchema, json);
  if (!manifest) return [];
  const ids = Object.keys(manifest.characters);
  if (ids.length === 0 || ids.length > MAX_CHARACTERS) {
    throw new TranslatedError(MANIFEST_FAULTS.characters(ids.length));
  }
  const chosen = manifest.default ?? ids[0];
  if (!ids.includes(chosen)) faults.add(MANIFEST_FAULTS.default(chosen));
  return ids
    .toSorted((a, b) => Number(b === chosen) - Number(a === chosen))
    .map((id) => [id, (reading) => readCharacter(id, manifest.characters[id], reading)]);
}
