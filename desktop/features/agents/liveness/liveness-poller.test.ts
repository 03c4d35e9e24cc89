import { expect, test } from 'vitest';
import { bash, Rig } from '../../../dev/testing/agents.ts';

function waiting(): { rig: Rig; reply: Promise<string> } {
  const rig = new Rig();
  rig.claude('UserPromptSubmit');
  return { rig, reply: rig.claude('PermissionRequest', bash('sleep 60')) };
}

test('a killed agent clears within 3 s, with no celebration', async () => {
  const { rig, reply } = waiting();
  rig.isAlive = false;
  await rig.pass(3000);
  expect([await reply, rig.rows, rig.events]).toEqual(['', [], ['turn-start', 'ask', 'turn-cancel', 'session-end']]);
});

test.each([
  ['its transcript', () => ({ stop: { atMs: Date.now(), outcome: 'cancelled' as const } })],
  ['its status', () => ({ status: 'idle' as const })],
])('Esc or a no that shows only in %s clears within 3 s', async (_, result) => {
  const { rig, reply } = waiting();
  rig.probeResult = result();
  await rig.pass(3000);
  expect([await reply, rig.rows, rig.events]).toEqual(['', ['api idle'], ['turn-start', 'ask', 'turn-cancel']]);
});

test('so does the notice that the prompt is idle', () => {
  const { rig } = waiting();
  rig.claude('Notification', { notification_type: 'idle_prompt' });
  expect(rig.events).toEqual(['turn-start', 'ask', 'turn-cancel']);
});

test("an earlier turn's interruption is not this one's", async () => {
  const { rig } = waiting();
  rig.probeResult = { stop: { atMs: Date.now() - 1, outcome: 'cancelled' } };
  await rig.pass(10_000);
  expect(rig.rows).toEqual(['api waiting']);
});

test.each([
  ['after a while', 5000],
  ['between two looks', 100],
])('a yes in the terminal %s clears the card and the wait within 2 s', async (_, afterMs) => {
  const { rig, reply } = waiting();
  rig.probeResult = { status: 'waiting' };
  await rig.pass(afterMs);
  rig.probeResult = { status: 'busy', statusMs: Date.now() };
  await rig.pass(2000);
  expect([await reply, rig.cards, rig.events]).toEqual(['', [], ['turn-start', 'ask', 'answer']]);
});

test('an agent that shows no prompt of its own keeps its card', async () => {
  const { rig } = waiting();
  rig.probeResult = { status: 'busy', statusMs: Date.now() - 1000 };
  await rig.pass(60_000);
  expect(rig.cards.length).toBe(1);
});

test('a Stop that is slower than the status is still celebrated', async () => {
  const rig = new Rig();
  rig.claude('UserPromptSubmit');
  rig.probeResult = { status: 'idle' };
  await rig.pass(3000);
  rig.claude('Stop');
  expect(rig.events).toEqual(['turn-start', 'turn-cancel', 'turn-start', 'turn-end']);
});

test.each([
  [true, 'api running'],
  [false, 'api idle'],
])(
  'a quiet task runs on after 20 minutes; with a known process (%s), after 3 hours it is "%s"',
  async (hasPid, row) => {
    const rig = new Rig();
    rig.hasPid = hasPid;
    rig.claude('UserPromptSubmit');
    await rig.pass(20 * 60_000);
    expect(rig.rows).toEqual(['api running']);
    await rig.pass(160 * 60_000);
    expect(rig.rows).toEqual([row]);
  },
);

test('nothing is polled outside a turn, and an idle session that was killed leaves the list when it is read', async () => {
  const rig = new Rig();
  for (const name of ['UserPromptSubmit', 'Interrupt']) rig.claude(name);
  rig.isAlive = false;
  await rig.pass(60_000);
  expect([rig.probeCount, rig.rows]).toEqual([0, ['api idle']]);
  rig.poller.sweepIdle();
  expect(rig.rows).toEqual([]);
});
