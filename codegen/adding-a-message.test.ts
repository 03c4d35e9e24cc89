// Follows docs/adding-a-message.md in a copy of the project.
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { projectAfterGuide } from '../desktop/dev/testing/guides.ts';
import { readText } from './sources.ts';

test('the new messages cross from TypeScript to the firmware and back, and are in the docs', async () => {
  const root = projectAfterGuide('adding-a-message');
  expect(readText(root, 'docs/link.md')).toContain('| `rang` | device | numbered | RangMessage | Answers a `ring`. |');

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
