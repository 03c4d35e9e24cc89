// Projects in the system's temporary folder, for the generator to work on.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { type Refusal, Refusals } from '../compiler/refusal.ts';
import { filesUnder, readText } from '../sources.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Texts by their paths from a project's root. */
export type Files = Record<string, string>;

const roots: string[] = [];
afterAll(() => {
  for (const root of roots.splice(0)) rmSync(root, { recursive: true, force: true });
});

export function filesOf(root: string, ...folders: string[]): Files {
  const paths = folders.flatMap((folder) => filesUnder(root, folder));
  return Object.fromEntries(paths.map((path) => [path, readText(root, path) ?? '']));
}

export function writeFiles(root: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** Returns its root. It is removed after the last test of the file. */
export function projectOf(files: Files): string {
  const root = mkdtempSync(join(tmpdir(), 'twinpet-'));
  roots.push(root);
  writeFiles(root, files);
  return root;
}

/** One file of a project, with a passage replaced. */
export function edited(files: Files, path: string, passage: string, replacement: string): Files {
  if (!files[path].includes(passage)) throw new Error(`${path} does not hold: ${passage}`);
  return { [path]: files[path].replace(passage, () => replacement) };
}

/** A guide's code blocks that name a file: a `diff` of it, or the whole of a new one. */
export function stepsIn(guide: string): RegExpExecArray[] {
  return [...guide.matchAll(/```(?:diff|ts) (\S+)\n(.*?)\n```/gs)];
}

export function following(project: Files, steps: RegExpExecArray[]): Files {
  const files = { ...project };
  for (const [block, path, text] of steps) {
    const without = (sign: string): string =>
      text
        .split('\n')
        .filter((line) => line[0] !== sign)
        .map((line) => line.slice(1))
        .join('\n');
    Object.assign(
      files,
      block.startsWith('```ts') ? { [path]: text } : edited(files, path, without('+'), without('-')),
    );
  }
  return files;
}

export function refusalsOf(run: () => unknown): Refusal[] {
  try {
    run();
    return [];
  } catch (error) {
    if (error instanceof Refusals) return error.all;
    throw error;
  }
}

/** The least that the generator takes. It compiles far faster than the real shared/. */
export const SMALL_PROJECT: Files = {
  ...filesOf(ROOT, 'shared/runtime'),
  'shared/spec/states.ts': `// What the pet does.
export const STATES = ['idle', 'sleep'] as const;
export type State = (typeof STATES)[number];
export const COARSE_STATE_OF: Record<State, State> = { idle: 'idle', sleep: 'sleep' };
`,
  'shared/pet/table.ts': `import type { State } from '../spec/states.ts';

export interface Row {
  state: State;
  kind: string;
  holds: (quietMs: number) => boolean;
}

/**
 * The first row
 * that holds wins.
 */
export const TABLE: readonly Row[] = [
  /** It is quiet. */
  { state: 'sleep', kind: 'pastime', holds: (quietMs) => quietMs > 30 },

  /** Always. */
  { state: 'idle', kind: 'pastime', holds: () => true },
];
`,
  'shared/spec/screen.ts': 'export const PET_SIZE = 96;\n',
  'shared/draw/draw-pet.ts': 'export function drawPet(): void {}\n',
  'shared/draw/raster-buffers.ts': 'export function newRasterBuffers(): void {}\n',
  'shared/motion/act.ts': 'export function noAct(): void {}\n',
  'shared/pet/look.ts': 'export function plainLook(): void {}\n',
  'shared/characters/rigs.ts': `import type { State } from '../spec/states.ts';

export const RIGS: Record<string, { clips: Record<State, number> }> = {
  crab: { clips: { idle: 1, sleep: 2 } },
  eel: { clips: { idle: 3, sleep: 4 } },
};
`,
};
