import { expect, it } from 'vitest';
import { characterActionsFor, menuActionsFor } from './rows.ts';
import { FOLLOWS } from './scene.ts';

const [NONE, AUTODANCE, WALTZ, TANGO] = [0, 2, 100, 101];

it.each([
  ['a file that is not in use', TANGO, WALTZ, WALTZ, true, 'use'],
  ['a file that is in use as the default', WALTZ, WALTZ, FOLLOWS, false, 'use pin'],
  ['a chosen file', WALTZ, WALTZ, WALTZ, false, 'use pin follow'],
  ['a pinned file', WALTZ, WALTZ, WALTZ, true, 'use unpin follow'],
  ['a chosen procedural motion', AUTODANCE, AUTODANCE, AUTODANCE, false, 'use follow'],
  ['a procedural motion that a command has pinned', AUTODANCE, AUTODANCE, AUTODANCE, true, 'use unpin follow'],
])('the character panel offers what makes sense for %s', (_, motion, inUse, chosen, isPinned, expected) => {
  expect([...characterActionsFor(motion, { motion: chosen, isPinned }, inUse)].join(' ')).toBe(expected);
});

it('the motion menu loads what is not loaded, and unloads anything but none', () => {
  const rows = [menuActionsFor(WALTZ, false), menuActionsFor(WALTZ, true), menuActionsFor(NONE, true)];
  expect(rows.map((actions) => [...actions].join(' '))).toEqual(['load', 'default unload', 'default']);
});
