import { expect, test } from 'vitest';
import { patient, Rig } from '../../../../dev/testing/agents.ts';

function dsh(rig, type, data = {}) {
  const raw = { type, sessionId: 's', cwd: '/work/api', data };
  return rig.send('dsh', raw, { waiting: type === 'approval/request' ? patient() : undefined });
}

test("dsh's two reports of an approval are one request, and its jobs are tasks", async () => {
  const rig = new Rig();
  const call = { toolName: 'bash', callId: 'c' };
  dsh(rig, 'session/created');
  dsh(rig, 'agent/session-start', { source: 'startup' });
  dsh(rig, 'turn/start', { turn: 1 });
  const reply = dsh(rig, 'approval/request', { ...call, reason: 'outside the sandbox', arguments: '{"command":"ls"}' });
  dsh(rig, 'tool/call', call);
  dsh(rig, 'approval/asked', { ...call, id: 'r' });
  expect(rig.cards.map(({ question }) => question)).toMatchObject([{ detail: 'ls', reason: 'outside the sandbox' }]);
  dsh(rig, 'approval/decided', { id: 'r' });
  expect(await reply).toBe('');
  dsh(rig, 'turn/end', { turn: 1, reason: { kind: 'blocked' } });
  for (const status of ['completed', 'completed', 'killed', 'failed']) dsh(rig, 'job/done', { id: status, status });
  expect(rig.events).toEqual(['session-start', 'turn-start', 'ask', 'answer', 'turn-cancel', 'task-done', 'task-fail']);
});
