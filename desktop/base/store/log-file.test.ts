import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchHome } from '../../dev/testing/commands.ts';
import { appendToLog, lastLogged, MAX_LOG_BYTES } from './log-file.ts';

test('a flood of messages leaves two small files, with the newest last', () => {
  const home = scratchHome();
  for (let count = 0; count < 200; count++) appendToLog(home, '虾'.repeat(100_000));
  appendToLog(home, 'two\nlines \u001b[2J');
  const sizes = readdirSync(home.folder).map((name) => statSync(home.pathOf(name)).size);
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(MAX_LOG_BYTES);
  expect(lastLogged(home)).toBe('two lines  [2J');
});
