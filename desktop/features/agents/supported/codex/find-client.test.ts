import { expect, test } from 'vitest';
import { WrittenComputer } from '../../../../dev/testing/computer.ts';
import { findClient } from './find-client.ts';

const ID = '01a2ca6b-59d5-74e2-bcfa-fb9bdd032f2d';
const MADE_MS = 0x01a2ca6b59d5;
const DAEMON = ['codex', 'app-server', '--listen', 'unix://', '--managed-daemon'];

/** The clients have the ids 10, 11 and so on, and the reporter has 2. */
async function found(clients, { isTyped = true, words = DAEMON } = {}) {
  const computer = new WrittenComputer();
  computer.running = [
    { pid: 2, name: 'codex', words },
    ...clients.map(({ isTypedIn, ...rest }, index) => ({
      pid: 10 + index,
      name: 'codex',
      tty: `/dev/pts/${index}`,
      folder: '/shop',
      startedMs: MADE_MS - 3_600_000,
      typedMs: Date.now() - (isTypedIn ? 7000 : 60_000),
      ...rest,
    })),
  ];
  const { processes } = computer;
  return findClient({ id: ID, folder: '/shop', reporter: 2, isTyped, running: await processes.all(), processes });
}

test.each([
  ['the one in its folder', [{ folder: '/blog', isTypedIn: true }, {}], 11],
  ['the one that was typed in', [{}, { isTypedIn: true }], 11],
  ['the one that was told to resume it', [{ isTypedIn: true }, { words: ['codex', 'resume', ID] }], 11],
  ['one that was sent to the folder', [{}, { folder: '/', isTypedIn: true, words: ['codex', '--cd', '/shop'] }], 11],
  [
    'the one that started just before the session was made',
    [-9000, -2000, 1000].map((ms) => ({ isTypedIn: true, startedMs: MADE_MS + ms })),
    11,
  ],
  ['none, if two are alike', [{ isTypedIn: true }, { isTypedIn: true }], undefined],
  ['none, if it is an application that has no terminal', [{ folder: '/blog', isTypedIn: true }], undefined],
])('the client is %s', async (_, clients, pid) => {
  expect(await found(clients)).toBe(pid);
});

test('typing says nothing of a session that is first seen in mid-turn', async () => {
  expect(await found([{}, { isTypedIn: true }], { isTyped: false })).toBeUndefined();
});

test('a Codex that runs its own hooks is its own client', async () => {
  expect(await found([{ isTypedIn: true }], { words: ['codex', 'exec', 'Fix it'] })).toBe(2);
});
