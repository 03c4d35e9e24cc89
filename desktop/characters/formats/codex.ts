// pet.json or avatar.json: one atlas, with a row for each of Codex's own animations.
import { z } from 'zod';
import { STATES, type State } from '../../../shared/spec/states.ts';
import { MAX_SHEET_FRAMES } from '../../../shared/sprite/pack.ts';
import type { Faults } from '../faults.ts';
import { MAX_FPS, MIN_FPS } from '../limits.ts';
import { innerPath } from '../source/source.ts';
import type { StoredSheet, StoredSheets, TimedCell } from '../stored.ts';
import { CODEX_MAP, CODEX_ROWS, type CodexAnimation } from './codex-map.ts';
import { entryFrom, type FormatReader, lengthMsOfFrame } from './format.ts';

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
const animationsSchema = z.object({ animations: z.record(z.string(), animationSchema).nullish() });

type Animation = z.infer<typeof animationSchema>;
type Play = Pick<StoredSheet, 'frames' | 'playback' | 'motion'>;

interface Atlas {
  version: number;
  columns: number;
  rows: number;
  animations: Partial<Record<string, Animation>>;
}

function playOf({ frames, fps, loop }: Animation): Play {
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
  const own = atlas.animations[state];
  if (own) return playOf(own);
  const use = CODEX_MAP[state];
  if (!use) return undefined;
  const given = atlas.animations[use.animation];
  const play = given && playOf(given);
  const frames = play?.frames ?? usualFrames(use.animation, atlas);
  if (use.animation === 'gaze' && !given && (atlas.version < 2 || !frames)) return undefined;
  if (!frames) return faults.add(`the atlas has no whole row for ${use.animation}; give its frames in "animations"`);
  return {
    frames: use.still ? [frames[Math.floor((frames.length - 1) / 2)]] : frames,
    playback: use.playback ?? play?.playback ?? 'loop',
    motion: use.motion ?? 'none',
  };
}

export const readCodex: FormatReader = async (json, { source, images, faults }) => {
  const names = faults.parse(namesSchema, json);
  const layout = faults.parse(layoutSchema, json);
  const animations = faults.parse(animationsSchema, json)?.animations ?? {};
  const usualPath = ['spritesheet.webp', 'spritesheet.png'].find(source.has) ?? 'spritesheet.webp';
  const image = names && (await faults.attempt(() => images.open(innerPath(names.spritesheetPath || usualPath))));
  if (!names || !layout) return [];

  const version = layout.spriteVersionNumber ?? 1;
  const { rows, ...grid } = layout.frame ?? { ...USUAL_FRAME, rows: ROWS_IN_VERSION[version] };
  const cells = grid.columns * rows;
  if (cells > MAX_CELLS) faults.add(`frame gives ${cells} cells, over the limit of ${MAX_CELLS}`);
  const beyond = Object.entries(animations).filter(([, { frames }]) => Math.max(...frames) >= cells);
  for (const [name] of beyond) faults.add(`animations.${name}.frames: the atlas has only cells 0 to ${cells - 1}`);
  const fits = image?.width === grid.width * grid.columns && image.height === grid.height * rows;
  if (image && !fits) {
    faults.add(
      `${image.path} is ${image.width} × ${image.height}, but ${layout.frame ? '"frame"' : `version ${version}`} needs ` +
        `${grid.width * grid.columns} × ${grid.height * rows}; correct the image, "spriteVersionNumber" or "frame"`,
    );
  }

  const sheets: StoredSheets = {};
  for (const state of STATES) {
    const play = playFor(state, { version, columns: grid.columns, rows, animations }, faults);
    if (play && fits && beyond.length === 0) sheets[state] = { image: image.path, grid, ...play };
  }
  return [{ ...entryFrom(names.id || source.folderName, names.displayName), kind: 'sprites', sheets }];
};
