// Follows docs/adding-a-state.md in a copy of the project.
import { expect, test } from 'vitest';
import { engineOf } from '../desktop/dev/testing/kept-builds.ts';
import { defaults } from '../shared/runtime/schema.ts';
import { SETTINGS } from '../shared/spec/settings.ts';
import { generate, write } from './generate.ts';
import { readText } from './sources.ts';
import { filesOf, following, projectOf, ROOT, refusalsOf, stepsIn } from './testing/projects.ts';

const PROJECT = filesOf(ROOT, 'shared', 'firmware', 'docs');
const STEPS = stepsIn(PROJECT['docs/adding-a-state.md']);

test('the new state is chosen, sent and drawn by the firmware, and is in the docs', async () => {
  const root = projectOf(following(PROJECT, STEPS));
  write(root, generate(root));
  expect(readText(root, 'docs/behaviour.md')).toContain(
    '| `proud` | Three or more sessions are busy. | reaction | happy |',
  );
  expect(readText(root, 'docs/generated/whale.svg')).toContain('>proud</text>');

  const engine = await engineOf(root, 'adding-a-state');
  engine.reset('device', defaults(SETTINGS), 1);
  const pictures = [1, 2, 3].map((session) => {
    engine.event('turn-start', session, 0);
    engine.advance(500, 0);
    return engine.drawPet('lobster', 96).pixels;
  });
  const beacon = engine.beacon({ mode: 'COMPANION', device: 1, boot: 1, sequence: 1, steering: 0, preview: 'unknown' });
  expect(JSON.parse(beacon)).toMatchObject({ s: 1, st: 'proud' });
  expect(pictures[2].filter(Boolean).length).toBeGreaterThan(1500);
});

test.each([
  ['whale.ts', 'The whale has no art for "proud"'],
  ['table.ts', 'No row of the table can give "proud"'],
])('leaving out the step for %s is refused', (file, reason) => {
  const root = projectOf(
    following(
      PROJECT,
      STEPS.filter(([, path]) => !path.endsWith(file)),
    ),
  );
  expect(refusalsOf(() => generate(root))[0].message).toContain(reason);
});
