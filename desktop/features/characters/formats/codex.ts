// pet.json or avatar.json: one atlas, with a row for each of Codex's own animations.
import * as z from 'zod';
import { STATES, type State } from '../../../../shared/spec/states.ts';
import { MAX_SHEET_FRAMES } from '../../../../shared/sprite/pack.ts';
import { MANIFEST_FAULTS, sizeText } from '../fault-words.ts';
import type { Faults } from '../faults.ts';
import { MAX_FPS, MIN_FPS } from '../limits.ts';
import { innerPath } from '../source/source.ts';
import type { StoredCharacter, StoredSheet, StoredSheets, TimedCell } from '../stored.ts';
import { CODEX_MAP, CODEX_ROWS, type CodexAnimation } from './codex-map.ts';
import { entryFrom, lengthMsOfFrame, type Reading } from './format.ts';

const MAX_CELLS = 256;
const USUAL_FRAME = { width: 192, height: 208, columns: 8 };
const ROWS_IN_VERSION = { 1: 9, 2: 11 };
const USUAL_FPS = 8;

const text = z.string().trim().nullish();
const count = z.int().min(1);
const namesSchema = z.object({ id: text, displayName: text, spritesheetPath: text });
const layoutSchema = z.object({
  spriteVersionNumber: z.literal([1, 2]).nullish(),
  frame: z.object({ width: count, height: count, columns: count, rows: count }).nullish(),
});
const animationSchema = z.object({
  frames: z.array(z.int().min(0)).min(1).max(MAX_SHEET_FRAMES),
  fps: z.number().min(MIN_FPS).max(MAX_FPS).nullish(),
  loop: z.boolean().nullish(),
});
const animationsSchema = z.object({ animations: z.record(z.string(), z.unknown()).nullish() });

type Play = Pick<StoredSheet, 'frames' | 'playback' | 'motion'>;

interface Atlas {
  version: number;
  columns: number;
  rows: number;
  animations: Record<string, unknown>;
}

/** Nothing if the manifest has no such animation, or a faulty one. */
function playOf(name: string, { animations, columns, rows }: Atlas, faults: Faults): Play | undefined {
  const animation = name in animations && faults.parse(animationSchema, animations[name], `animations.${name}`);
  if (!animation) return undefined;
  const { frames, fps, loop } = animation;
  if (Math.max(...frames) >= columns * rows) return faults.add(MANIFEST_FAULTS.beyond(name, columns * rows - 1));
  return {
    frames: frames.map((cell, index) => ({ cell, lengthMs: lengthMsOfFrame(index, fps ?? USUAL_FPS) })),
    playback: loop === false ? 'once' : 'loop',
    motion: 'none',
  };
}

function usualFrames(name: CodexAnimation, { columns, rows }: Atlas): TimedCell[] | undefined {
  const { row, lengthsMs } = CODEX_ROWS[name];
  const frames = lengthsMs.map((lengthMs, index) => ({ cell: row * columns + index, lengthMs }));
  const fits =
    Math.min(frames.length, USUAL_FRAME.columns) <= columns && row * columns + frames.length <= rows * columns;
  return fits ? frames : undefined;
}

function playFor(state: State, atlas: Atlas, faults: Faults): Play | undefined {
  if (state in atlas.animations) return playOf(state, atlas, faults);
  const use = CODEX_MAP[state];
  if (!use) return undefined;
  const play = playOf(use.animation, atlas, faults);
  if (!play && use.animation in atlas.animations) return undefined;
  const frames = play?.frames ?? usualFrames(use.animation, atlas);
  if (use.animation === 'gaze' && !play && (atlas.version < 2 || !frames)) return undefined;
  if (!frames) return faults.add(MANIFEST_FAULTS.noRow(use.animation));
  return {
    frames: use.still ? [frames[Math.floor((frames.length - 1) / 2)]] : frames,
    playback: use.playback ?? play?.playback ?? 'loop',
    motion: use.motion ?? 'none',
  };
}

export async function readCodex(
  json: object,
  { source, images, faults }: Reading,
): Promise<StoredCharacter | undefined> {
  const names = faults.parse(namesSchema, json);
  const layout = faults.parse(layoutSchema, json);
  const animations = faults.parse(animationsSchema, json)?.animations ?? {};
  const usualPath = ['spritesheet.webp', 'spritesheet.png'].find(source.has) ?? 'spritesheet.webp';
  const image = names && (await faults.attempt(() => images.open(innerPath(names.spritesheetPath || usualPath))));
  if (!names || !layout) return undefined;

  const version = layout.spriteVersionNumber ?? 1;
  const { rows, ...grid } = layout.frame ?? { ...USUAL_FRAME, rows: ROWS_IN_VERSION[version] };
  const cells = grid.columns * rows;
  if (cells > MAX_CELLS) faults.add(MANIFEST_FAULTS.cells(cells, MAX_CELLS));
  const needed = { width: grid.width * grid.columns, height: grid.height * rows };
  const fits = image?.width === needed.width && image.height === needed.height;
  if (image && !fits)
    faults.add(
      MANIFEST_FAULTS.atlas(image.path, sizeText(image), sizeText(needed), layout.frame ? undefined : version),
    );

  const entry = entryFrom(names.id || source.folderName, names.displayName);
  const sheets: StoredSheets = {};
  for (const state of STATES) {
    const play = playFor(state, { version, columns: grid.columns, rows, animations }, faults.about(state));
    if (play && fits) sheets[state] = { image: image.path, grid, ...play };
  }
  for (const name of Object.keys(animations))
    if (!(name in CODEX_ROWS || STATES.includes(name as State))) faults.passOver(name);
  return { ...entry, kind: 'sprites', sheets };
}
