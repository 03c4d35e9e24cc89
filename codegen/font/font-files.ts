// Baking the font takes a quarter of the generator's time, so it is kept for as long as a stamp proves it current.
import { hash } from 'node:crypto';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { filesUnder, readText } from '../sources.ts';
import { bakeFont, FONT_PACKAGE } from './bake-font.ts';

const PATHS = ['firmware/generated/font_glyphs.h', 'firmware/generated/font_licence.txt', 'desktop/generated/font.ts'];
const STAMP_PATH = 'firmware/generated/font.sha256';
const GENERATOR_ROOT = fileURLToPath(new URL('../..', import.meta.url));

let baked: string[] | undefined;

/** It covers what the font is made from and what came out, so an edit to either changes it. */
function stampOf(texts: (string | undefined)[]): string {
  const code = [...filesUnder(GENERATOR_ROOT, 'codegen/font'), 'shared/text/font.ts'].map((path) =>
    readText(GENERATOR_ROOT, path),
  );
  const { version } = createRequire(import.meta.url)(`${FONT_PACKAGE}/package.json`);
  return `${hash('sha256', [version, ...code, ...texts].join('\0'))}\n`;
}

export function fontFiles(root: string): [path: string, text: string | undefined][] {
  let texts = PATHS.map((path) => readText(root, path));
  if (readText(root, STAMP_PATH) !== stampOf(texts)) {
    baked ??= bakeFont();
    texts = baked;
  }
  return [
    ...PATHS.map((path, index): [string, string | undefined] => [path, texts[index]]),
    [STAMP_PATH, stampOf(texts)],
  ];
}
