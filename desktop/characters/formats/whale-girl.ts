// manifest.json: any number of characters, each with one strip of frames for each state.
import { posix } from 'node:path';
import { z } from 'zod';
import { PLAYBACKS, SPRITE_MOTIONS } from '../../../shared/spec/characters.ts';
import { STATES, type State } from '../../../shared/spec/states.ts';
import { MAX_SHEET_FRAMES } from '../../../shared/sprite/pack.ts';
import type { Faults } from '../faults.ts';
import { MAX_CHARACTERS, MAX_FPS, MIN_FPS } from '../limits.ts';
import { innerPath } from '../source/source.ts';
import type { Grid, StoredCharacter, StoredSheet, StoredSheets } from '../stored.ts';
import { entryFrom, type FormatReader, lengthMsOfFrame, type Reading, requireCoreStates } from './format.ts';

const members = z.record(z.string(), z.unknown());
const manifestSchema = z.object({ default: z.string().nullish(), characters: members });
const characterSchema = z.object({ name: z.string().nullish(), credit: z.unknown().optional(), states: members });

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
    faults.add(`${where}: ${playback} needs two frames or more`);
  }
  if (count > 1 && motion !== 'none' && state !== 'error') {
    faults.add(`${where}: only a state of one frame, or error, may have a motion`);
  }
  if (!image) return undefined;
  if (image.width % count !== 0) {
    return faults.add(`${where}: ${image.path} is ${image.width} pixels wide, which is not ${count} equal frames`);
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
    faults.add(
      `${id}.states.${state}: ${image} gives frames of ${grid.width} × ${grid.height}, but the others are ` +
        `${usual.width} × ${usual.height}; correct "frames" or the image`,
    );
  }
}

async function readCharacter(id: string, json: unknown, reading: Reading): Promise<StoredCharacter[]> {
  const character = reading.faults.parse(characterSchema, json, id);
  if (!character) return [];
  requireCoreStates(character.states, id, reading.faults);
  const sheets: StoredSheets = {};
  for (const state of STATES.filter((each) => each in character.states)) {
    const sheet = await readSheet(id, state, character.states[state], reading);
    if (sheet) sheets[state] = sheet;
  }
  requireOneShape(id, sheets, reading.faults);
  const credit = typeof character.credit === 'string' ? character.credit : undefined;
  return [{ ...entryFrom(id, character.name), credit, kind: 'sprites', sheets }];
}

export const readWhaleGirl: FormatReader = async (json, reading) => {
  const manifest = reading.faults.parse(manifestSchema, json);
  if (!manifest) return [];
  const ids = Object.keys(manifest.characters);
  if (ids.length === 0 || ids.length > MAX_CHARACTERS) {
    throw new Error(`the manifest has ${ids.length} characters, and must have from 1 to ${MAX_CHARACTERS}`);
  }
  const chosen = manifest.default ?? ids[0];
  if (!ids.includes(chosen)) reading.faults.add(`default is "${chosen}", which is not one of the characters`);
  const characters: StoredCharacter[] = [];
  for (const id of ids.toSorted((a, b) => Number(a === chosen) - Number(b === chosen))) {
    characters.push(...(await readCharacter(id, manifest.characters[id], reading)));
  }
  return characters;
};
