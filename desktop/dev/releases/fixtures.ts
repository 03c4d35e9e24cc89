// What a release has stored, kept in fixtures/ with stand-ins for whatever belongs to one computer.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { filesIn } from '../testing/packs.ts';

/** Where a household stands. Stored files name all of these. */
export interface Whereabouts {
  folder: string;
  /** A simulator takes its id from the path of its home. */
  deviceId: number;
  weatherOrigin: string;
  modelOrigin: string;
}

const STAND_INS: Whereabouts = {
  folder: '/household',
  deviceId: 1_234_567_890,
  weatherOrigin: 'http://weather.invalid',
  modelOrigin: 'http://model.invalid',
};

/** The agents' settings among the fixtures, from the user's folder. */
export const AGENT_FILES = { gemini: '.gemini/settings.json', cursor: '.cursor/hooks.json' };

/** These are made again when they are missing. */
const CACHES = /\.(cache|lock)$|^home\/sounds\//;

export function fixturesOf(release: string): string {
  return fileURLToPath(new URL(`fixtures/${release}`, import.meta.url));
}

function wordsFor({ folder, deviceId, weatherOrigin, modelOrigin }: Whereabouts, joinPath = join): string[] {
  // A receipt is named after the path of the file that it is for.
  const receipts = Object.values(AGENT_FILES).map((file) =>
    createHash('sha256')
      .update(joinPath(folder, 'user', file))
      .digest('hex')
      .slice(0, 16),
  );
  return [folder.replaceAll('\\', '/'), `"device": ${deviceId}`, weatherOrigin, modelOrigin, ...receipts];
}

const STAND_IN_WORDS = wordsFor(STAND_INS, (...parts) => parts.join('/'));

function copyFiles(files: [string, Buffer][], folder: string, from: string[], to: string[]): void {
  const reword = (text: string): string => from.reduce((all, word, index) => all.replaceAll(word, to[index]), text);
  for (const [name, bytes] of files) {
    const path = join(folder, reword(name));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, name.endsWith('.json') ? reword(bytes.toString()) : bytes);
  }
}

/** The flash is megabytes long, and nearly empty. */
export function keepFixtures(release: string, here: Whereabouts): void {
  const files = Object.entries(filesIn(here.folder))
    .filter(([name]) => !CACHES.test(name))
    .map(([name, bytes]): [string, Buffer] =>
      name.endsWith('.bin') ? [`${name}.gz`, gzipSync(bytes)] : [name, bytes],
    );
  copyFiles(files, fixturesOf(release), wordsFor(here), STAND_IN_WORDS);
}

export function layOutFixtures(release: string, here: Whereabouts): void {
  const files = Object.entries(filesIn(fixturesOf(release))).map(([name, bytes]): [string, Buffer] =>
    name.endsWith('.gz') ? [name.slice(0, -'.gz'.length), gunzipSync(bytes)] : [name, bytes],
  );
  copyFiles(files, here.folder, STAND_IN_WORDS, wordsFor(here));
}
