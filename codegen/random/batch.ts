// Many programs as one project, since starting TypeScript's and C++'s compilers costs more than a program does.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesUnder, readText } from '../sources.ts';
import { OWN } from './code.ts';
import * as prelude from './prelude.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const IMPORTS = `import { div, isqrt, mulShift, wrapAdd, wrapMul } from '../runtime/integer.ts';
import { List } from '../runtime/list.ts';
import { bytesOf, codeOf, Text } from '../runtime/text.ts';
import { copy, overwrite, recordOf, type Sized } from '../runtime/value.ts';
import type { Box, Item, Notes, Order, Point, Row, Side } from './prelude.ts';
import { ${Object.keys(prelude).join(', ')} } from './prelude.ts';
`;

export const moduleOf = (index: number): string => `random/program${index}`;
export const entryOf = (index: number): string => `runOf${index}`;

/** The program that a path or a compiler's message names, if any. */
export function programIn(text: string): number | undefined {
  const digits = /random\/program(\d+)/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function writeFile(folder: string, path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

export function writeBatch(folder: string, programs: string[]): void {
  for (const path of filesUnder(ROOT, 'shared/runtime')) writeFile(folder, path, readText(ROOT, path) ?? '');
  // shared/random lies as deep as codegen/random does, so its imports hold as they are.
  writeFile(folder, 'shared/random/prelude.ts', readText(ROOT, 'codegen/random/prelude.ts') ?? '');
  for (const [index, text] of programs.entries())
    writeFile(folder, `shared/${moduleOf(index)}.ts`, IMPORTS + text.replaceAll(OWN, `Of${index}`));
}
