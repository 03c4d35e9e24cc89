import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { Rig } from '../../../dev/testing/agents.ts';
import { REPORTERS } from './all.ts';

test.each(REPORTERS.map(({ name }) => name))('an unknown or empty event from %s changes nothing', async (agent) => {
  const rig = new Rig();
  const ids = { session_id: 's', sessionId: 's', session: 's', properties: { sessionID: 's' } };
  expect(await rig.send(agent, { ...ids, hook_event_name: 'Dance', type: 'dance' }, { event: 'dance' })).toBe('');
  expect(await rig.send(agent, { hook_event_name: 'Stop', session_id: {}, properties: 3, data: null })).toBe('');
  expect([rig.events, rig.rows]).toEqual([[], []]);
});

test('the list, which every command loads, brings no package and no module of Node with it', async () => {
  const options = { absWorkingDir: import.meta.dirname, packages: 'external', platform: 'node' };
  const { inputs } = (await build({ ...options, entryPoints: ['all.ts'], bundle: true, metafile: true, write: false }))
    .metafile;
  const loaded = new Set(['all.ts']);
  for (const file of loaded)
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind === 'import-statement') loaded.add(path);
  expect(loaded).toContain('claude/adapter.ts');
  expect([...loaded].filter((file) => !inputs[file])).toEqual([]);
});
