// Follows docs/adding-a-message.md in a copy of the project.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { keepBuilds } from '../desktop/dev/testing/kept-builds.ts';
import { generate, write } from './generate.ts';
import { readText } from './sources.ts';
import { edited, filesOf, following, projectOf, ROOT, stepsIn } from './testing/projects.ts';

const PROJECT = filesOf(ROOT, 'shared', 'firmware', 'docs', 'desktop');
const STEPS = stepsIn(PROJECT['docs/adding-a-message.md']);
const QUICK_BUILD = edited(
  PROJECT,
  'desktop/dev/testing/bench-top.ts',
  "('simulator')",
  "('simulator', undefined, '-O0')",
);

test('the new messages cross from TypeScript to the firmware and back, and are in the docs', async () => {
  const root = projectOf({
    ...following(PROJECT, STEPS),
    ...QUICK_BUILD,
    'package.json': readText(ROOT, 'package.json'),
  });
  write(root, generate(root));
  expect(readText(root, 'docs/link.md')).toContain('| `rang` | device | numbered | RangMessage | Answers a `ring`. |');

  keepBuilds(root, 'adding-a-message');
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  const { TwoEnds } = await import(join(root, 'desktop/dev/testing/two-ends.ts'));
  const ends = new TwoEnds().run(500);

  const log = vi.spyOn(console, 'log').mockReturnValue();
  ends.petSync.ring();
  expect(ends.run(500).bench.tones.map(({ hertz }) => hertz)).toEqual([1568, 1175, 1568]);
  ends.bench.press('m');
  ends.petSync.ring();
  ends.run(100);
  expect(log.mock.calls.flat()).toEqual(['The Cardputer is ringing.', 'The Cardputer is muted.']);
});
