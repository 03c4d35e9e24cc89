// Follows docs/adding-a-screen.md in a copy of the project.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectAfterGuide } from '../desktop/dev/testing/guides.ts';
import { showsText } from '../desktop/dev/testing/lettering.ts';

test('the new screen opens, pats the pet, counts in both languages and closes', async () => {
  const { BenchTop } = await import(join(projectAfterGuide('adding-a-screen'), 'desktop/dev/testing/bench-top.ts'));
  const bench = new BenchTop().boot();
  const shows = (text) => showsText(bench.run(200).screen, text);

  bench.press('p', 'space', 'space');
  expect(shows('Pats for Lobster: 2')).toBe(true);
  expect(bench.ask('status')).toContain('state: joy');
  bench.ask('config language zh');
  expect(shows('摸摸Lobster: 2')).toBe(true);
  bench.press('esc');
  expect(shows('宠它')).toBe(false);
});
