import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { PROOF } from '../../../../dev/testing/fake-pet.ts';
import { installedPlugin } from '../../../../dev/testing/plugin.ts';

const session = { id: 's', header: { cwd: '/项目' } };

async function host() {
  const { plugin, ...rest } = await installedPlugin('dsh', '.dsh/dsh-twinpet/index.mjs');
  const listeners: Record<string, (...args: unknown[]) => unknown> = {};
  const on = (name: string, listener: () => unknown) => Object.assign(listeners, { [name]: listener });
  const jobs = { onJobDone: (listener: () => unknown) => on('job', listener) };
  plugin.apply({ on, effect() {}, inject: (_: string[], start: (context: object) => void) => start({ jobs }) });

  /** Behind the plugin stands dsh's own prompt, which closes on an answer or on the request's signal. */
  function approval(event = 'approval/request', fields = {}) {
    const turn = new AbortController();
    const agent = { session, steer: vi.fn(), cancel: vi.fn(() => turn.abort()) };
    const request = { agent, toolName: 'bash', callId: 'c', reason: 'why', signal: turn.signal, ...fields };
    const prompt = { isOpen: false, answer: (_outcome: string) => {} };
    const next = () =>
      new Promise((resolve) => {
        prompt.isOpen = true;
        prompt.answer = (outcome) => {
          prompt.isOpen = false;
          resolve(outcome);
        };
        request.signal.addEventListener('abort', () => prompt.answer('cancelled'));
      });
    return { agent, turn, prompt, outcome: listeners[event](request, next) };
  }
  return { ...rest, listeners, approval };
}

test('passes on events, jobs, and a request with the arguments of its call', async () => {
  const { listeners, approval, posts } = await host();
  listeners['agent/session-start']({ agent: { session }, source: 'startup' });
  listeners['session/event'](session, { type: 'assistant/chunk', data: {} });
  listeners['session/event'](session, { type: 'tool/call', data: { callId: 'c', arguments: '{"command":"ls"}' } });
  listeners.job({ id: 'j', status: 'completed' }, undefined);
  approval();
  const where = { sessionId: 's', cwd: '/项目' };
  await expect
    .poll(() => posts.map(({ body }) => JSON.parse(body)))
    .toEqual([
      { type: 'agent/session-start', ...where, data: { source: 'startup' } },
      { type: 'tool/call', ...where, data: { callId: 'c', arguments: '{"command":"ls"}' } },
      { type: 'job/done', data: { id: 'j', status: 'completed' } },
      {
        type: 'approval/request',
        ...where,
        data: { toolName: 'bash', callId: 'c', reason: 'why', arguments: '{"command":"ls"}', takesAllDecisions: true },
      },
    ]);
});

test.each([
  ['allow', 'allowed-once'],
  ['deny', 'rejected'],
])("the pet's %s wins, and closes dsh's prompt", async (answer, expected) => {
  const { approval, posts } = await host();
  const { outcome, prompt } = approval();
  await expect.poll(() => posts.length).toBe(1);
  expect(prompt.isOpen).toBe(true);
  posts[0].reply(`${PROOF}\n{"answer":"${answer}"}`);
  expect([await outcome, prompt.isOpen]).toEqual([expected, false]);
});

test('a reason follows the refusal as a message, and a stop cancels the turn', async () => {
  const { approval, posts } = await host();
  const [reasoned, stopped] = [approval(), approval()];
  await expect.poll(() => posts.length).toBe(2);
  posts[0].reply(`${PROOF}\n{"answer":"deny","reason":"not there"}`);
  posts[1].reply(`${PROOF}\n{"answer":"deny","stops":true}`);
  expect([await reasoned.outcome, await stopped.outcome]).toEqual(['rejected', 'rejected']);
  expect(reasoned.agent.steer.mock.calls).toMatchObject([[{ role: 'user', content: [{ text: 'not there' }] }]]);
  expect([reasoned, stopped].map(({ agent }) => agent.cancel.mock.calls)).toEqual([[], [[{ kind: 'user' }]]]);
});

test.each([
  [{ answer: 'choose', answers: [{ id: 'q', selected: ['A'] }] }, ['A']],
  [{ answer: 'deny' }, []],
])('questions take %j, and their end is reported', async (decision, selected) => {
  const { approval, posts } = await host();
  const { outcome, prompt } = approval('user-questions/request', { questions: [{ id: 'q' }] });
  await expect.poll(() => posts.length).toBe(1);
  posts[0].reply(`${PROOF}\n${JSON.stringify(decision)}`);
  expect([await outcome, prompt.isOpen]).toEqual([{ answers: [{ id: 'q', selected }] }, false]);
  await expect.poll(() => posts.length).toBe(2);
  const [asked, settled] = posts.map(({ body }) => JSON.parse(body));
  expect(settled).toMatchObject({ type: 'user-questions/settled', data: { id: asked.data.id } });
});

test.each(['rejected', 'cancelled'])("dsh's own %s wins, and withdraws the question", async (expected) => {
  const { approval, posts } = await host();
  const { outcome, prompt, turn } = approval();
  await expect.poll(() => posts.length).toBe(1);
  if (expected === 'cancelled') turn.abort();
  else prompt.answer(expected);
  expect(await outcome).toBe(expected);
  await expect.poll(() => posts[0].isClosed).toBe(true);
});

test.each([`${PROOF}\n`, 'impostor\n{"answer":"allow"}'])('leaves the prompt open on %j', async (reply) => {
  const { approval, posts } = await host();
  const { outcome, prompt } = approval();
  await expect.poll(() => posts.length).toBe(1);
  posts[0].reply(reply);
  await setTimeout(200);
  prompt.answer('rejected');
  expect(await outcome).toBe('rejected');
});

test("leaves all to dsh once the pet's home is deleted", async () => {
  const { user, approval } = await host();
  rmSync(user.home.folder, { recursive: true });
  const { outcome, prompt } = approval();
  await setTimeout(50);
  prompt.answer('allowed-once');
  expect(await outcome).toBe('allowed-once');
});
