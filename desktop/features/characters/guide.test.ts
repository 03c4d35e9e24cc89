// Follows docs/characters.md as a reader would.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { scratchFolder, twinpet } from '../../dev/testing/commands.ts';
import { blobImage } from '../../dev/testing/packs.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { CODEX_MAP } from './formats/codex-map.ts';

const DOC = readFileSync(join(PACKAGE_ROOT, 'docs', 'characters.md'), 'utf8');

async function drawSheets(folder, { characters = {} }) {
  for (const [id, { states }] of Object.entries(characters)) {
    mkdirSync(join(folder, 'characters', id), { recursive: true });
    for (const { sheet, frames } of Object.values(states)) {
      await blobImage(256, 256, frames, 1).toFile(join(folder, 'characters', id, sheet));
    }
  }
}

/** Writes the section's file and runs its commands. */
async function follow(heading) {
  const section = DOC.split(/^#+ /m).find((text) => text.startsWith(heading));
  const [, name, json] = /```json (\S+)\n(.*?)```/s.exec(section);
  const [home, desk] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(desk, dirname(name)));
  writeFileSync(join(desk, name), json);
  await drawSheets(join(desk, dirname(name)), JSON.parse(json));
  for (const line of /```sh\n(.*?)\n```/s.exec(section)[1].split('\n')) {
    const words = line.split(' ');
    const args = words.map((word, at) => (['add', 'check', '--out'].includes(words[at - 1]) ? join(desk, word) : word));
    expect(await twinpet(home, ...args.slice(1)), line).toMatchObject({ code: 0, stderr: '' });
  }
  return { desk, list: (await twinpet(home, 'character', 'list')).stdout };
}

test('the guide to sheets works', async () => {
  expect((await follow('From sprite sheets')).list).toMatch(/^\* otter +Otter$/m);
});

test('the guide to a rig gives a blue lobster', async () => {
  const { desk, list } = await follow('As a rig');
  expect(list).toMatch(/^\* blue +Blue lobster$/m);
  const rgba = await sharp(join(desk, 'blue.png')).raw().toBuffer();
  // The shell's #3870e0, by way of RGB565.
  expect(rgba.includes(Buffer.of(57, 113, 231, 255))).toBe(true);
});

test('the Codex map is as documented', () => {
  const rows = Object.entries(CODEX_MAP).map(([state, { animation, still, playback = 'loop', motion }]) => {
    const played = [still ? 'middle frame' : playback, motion].filter(Boolean).join(', ');
    return `| \`${state}\` | \`${animation}\` | ${played} |`;
  });
  expect(DOC.replace(/ +/g, ' ')).toContain(`--- |\n${rows.join('\n')}\n\n`);
});
