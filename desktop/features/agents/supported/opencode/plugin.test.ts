import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { PROOF } from '../../../../dev/testing/fake-pet.ts';
import { installedPlugin } from '../../../../dev/testing/plugin.ts';

const ASKED = { id: 'per_1', sessionID: 's', permission: 'bash', patterns: ['ls'], always: ['ls *'], metadata: {} };

async function host() {
  const { plugin, ...rest } = await installedPlugin<typeof import('./plugin.ts')>(
    'opencode',
    '.config/opencode/plugins/twinpet.js',
  );
  const respond = vi.fn(async () => ({}));
  const hooks = await plugin.Twinpet({ directory: '/项目', client: { postSessionIdPermissionsPermissionId: respond } });
  const emit = (type: string, properties: object) => hooks.event({ event: { type, properties } });
  return { ...rest, plugin, hooks, respond, emit };
}

test('passes on the events that matter, in order, before it is disposed', async () => {
  const { plugin, emit, hooks, posts } = await host();
  expect(Object.keys(plugin)).toEqual(['Twinpet']);
  await emit('session.status', { sessionID: 's', status: { type: 'busy' } });
  await emit('message.part.updated', { sessionID: 's' });
  await emit('session.status', { sessionID: 's', status: { type: 'idle' } });
  await hooks.dispose();
  expect(posts.map(({ body }) => body)).toEqual([
    '{"type":"session.status","properties":{"sessionID":"s","status":{"type":"busy"}},"directory":"/项目"}',
    '{"type":"session.status","properties":{"sessionID":"s","status":{"type":"idle"}},"directory":"/项目"}',
  ]);
});

test.each([
  ['allow', 'once'],
  ['always', 'always'],
  ['deny', 'reject'],
])('turns %s into %s', async (answer, response) => {
  const { emit, posts, respond } = await host();
  await emit('permission.asked', ASKED);
  await expect.poll(() => posts[0]?.query.answer).toBe('1');
  posts[0].reply(`${PROOF}\n{"answer":"${answer}"}`);
  await expect
    .poll(() => respond.mock.calls)
    .toEqual([[{ path: { id: 's', permissionID: 'per_1' }, body: { response } }]]);
});

test.each([`${PROOF}\n`, 'impostor\n{"answer":"allow"}'])('leaves the prompt alone on %j', async (reply) => {
  const { emit, posts, respond } = await host();
  await emit('permission.asked', ASKED);
  await expect.poll(() => posts.length).toBe(1);
  posts[0].reply(reply);
  await setTimeout(200);
  expect(respond).not.toHaveBeenCalled();
});

test('withdraws a question that was answered in OpenCode', async () => {
  const { emit, posts, respond } = await host();
  await emit('permission.asked', ASKED);
  await expect.poll(() => posts.length).toBe(1);
  await emit('permission.replied', { sessionID: 's', requestID: 'per_1', reply: 'once' });
  await expect.poll(() => [posts[0].isClosed, posts.length]).toEqual([true, 2]);
  expect(respond).not.toHaveBeenCalled();
});

test("does nothing once the pet's home is deleted", async () => {
  const { user, emit, hooks, posts } = await host();
  rmSync(user.home.folder, { recursive: true });
  await emit('permission.asked', ASKED);
  await emit('session.error', {});
  await hooks.dispose();
  expect(posts).toEqual([]);
});
