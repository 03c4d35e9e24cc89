import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { PROOF } from '../../../../dev/testing/fake-pet.ts';
import { installedPlugin } from '../../../../dev/testing/plugin.ts';

const session = { id: 's', header: { cwd: '/项目' } };

async function host() {
  const { plugin, ...rest } = await installedPlugin('dsh', '.dsh/dsh-twinpet/index.mjs');
  const listeners: Record<string, (...args: unknown[]) => unknown> = {};
  const on = (name: string, listener: () => unknown) => Object.assign(listeners, { [name]: listener });
  const jobs = { onJobDone: (listener: () => unknown) => on('job', listener) };
  plugin.apply({ on, inject: (_: string[], start: (context: object) => void) => start({ jobs }) });

  /** Behind the plugin stands dsh's own prompt, which closes on an answer or on the request's signal. */
  function approval() {
    const turn = new AbortController();
    const request = { agent: { session }, toolName: 'bash', callId: 'c', reason: 'why', signal: turn.signal };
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
    return { turn, prompt, outcome: listeners['approval/request'](request, next) };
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
        data: { toolName: 'bash', callId: 'c', reason: 'why', arguments: '{"command":"ls"}' },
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
