// What becomes of sessions when the pet is restarted under them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { askPet } from '../../../base/running-pet/running-pet.ts';
import { Home } from '../../../base/store/home.ts';
import { bash, Rig } from '../../../dev/testing/agents.ts';
import { scratchHome, startPet, statusIn } from '../../../dev/testing/commands.ts';
import { SessionsFile } from './sessions-file.ts';

test.each(['SIGTERM', 'SIGKILL'])('live sessions outlast %s, and no prompt or command is stored', async (signal) => {
  const { pet, home: folder } = await startPet();
  const home = new Home(folder);
  const [living, dying] = [1, 2].map(() => spawn(process.execPath, ['-e', 'process.stdin.resume()'], { env: {} }));
  onTestFinished(() => void living.kill());
  const send = async ({ pid }, name, hook_event_name) => {
    const raw = { session_id: name, cwd: `/${name}`, hook_event_name, prompt: 'secret', ...bash('secret') };
    (await askPet(home, `POST /hooks/claude?pid=${pid}`, raw)).resume();
  };
  for (const name of ['UserPromptSubmit', 'PermissionRequest']) await send(living, 'shop', name);
  await send(dying, 'dead', 'UserPromptSubmit');
  await send(dying, 'marked', 'StopFailure');
  await expect.poll(() => String(home.read('sessions.json'))).toContain('marked');
  const before = (await statusIn(folder)).sessions;
  await pet.stop(signal);
  await once(dying.stdin.end() && dying, 'exit');

  await startPet(folder);
  expect((await statusIn(folder)).sessions).toEqual([{ ...before[0], title: undefined, detail: undefined }, before[2]]);
  expect(before.map(({ name, status, outcome }) => `${name} ${outcome ?? status}`)).toEqual([
    'shop waiting',
    'dead running',
    'marked failed',
  ]);
  expect(String(home.read('sessions.json'))).not.toContain('secret');
});

function restartedAfter(...events: string[]): Rig {
  const rig = new Rig();
  for (const name of events) rig.hook('claude', name, { ...bash('make'), prompt_id: 'p1' });
  return rig.restarted();
}

test('one that waited tells the pet so, waits for as long as it takes, and runs again with its next event', async () => {
  const rig = restartedAfter('UserPromptSubmit', 'PermissionRequest');
  await rig.pass(3 * 3_600_000);
  expect([rig.rows, rig.events]).toEqual([['api waiting'], ['ask']]);
  for (const name of ['PostToolUse', 'Stop']) rig.claude(name, { ...bash('make'), prompt_id: 'p1' });
  expect(rig.events).toEqual(['ask', 'answer', 'turn-end']);
});

test("a subagent's request that was answered meanwhile stops waiting, though a prompt comes before the first look", async () => {
  const before = new Rig();
  before.hook('claude', 'UserPromptSubmit', { prompt_id: 'p1' });
  before.hook('claude', 'PermissionRequest', { ...bash('make'), agent_id: 'kid' });
  const rig = before.restarted();
  rig.probeResult = { status: 'busy' };
  rig.claude('UserPromptSubmit', { prompt_id: 'p2' });
  expect(rig.rows).toEqual(['api waiting']);
  await rig.pass(500);
  expect(rig.rows).toEqual(['api running']);
});

test.each([
  ['was answered', 'PermissionRequest', () => ({ status: 'busy' }), ['api running']],
  ['began to wait', 'UserPromptSubmit', () => ({ status: 'waiting' }), ['api waiting']],
  ['was prompted and began to wait', 'Stop', () => ({ status: 'waiting' }), ['api waiting']],
  ['finished', 'PermissionRequest', () => ({ doneMs: Date.now() }), ['api idle done']],
  ['was interrupted', 'UserPromptSubmit', () => ({ status: 'idle' }), ['api idle']],
  ['was cleared', 'Stop', () => ({ isLeft: true }), []],
  ['has only an earlier end to show', 'UserPromptSubmit', () => ({ doneMs: Date.now() - 1 }), ['api running']],
])('one that %s while the pet was away is right after the first look', async (_, last, result, rows) => {
  const rig = restartedAfter(last);
  rig.probeResult = result();
  await rig.pass(600);
  expect(rig.rows).toEqual(rows);
});

test('a reply that came before a request does not end its turn', async () => {
  const rig = new Rig();
  rig.claude('UserPromptSubmit');
  const doneMs = Date.now() + 50;
  await rig.pass(100);
  rig.hook('claude', 'PermissionRequest', bash('make'));
  const next = Object.assign(rig.restarted(), { probeResult: { doneMs } });
  await next.pass(600);
  expect(next.rows).toEqual(['api waiting']);
});

test('an answer in the terminal settles a request whose id was lost in the restart', () => {
  const rig = new Rig();
  rig.hook('opencode', '', { type: 'question.asked', properties: { sessionID: 's', id: 'q' } });
  const next = rig.restarted();
  next.hook('opencode', '', { type: 'question.replied', properties: { sessionID: 's', requestID: 'q' } });
  expect([rig.rows, next.rows]).toEqual([['opencode waiting'], ['opencode running']]);
});

test('one that ran, and of which nothing more can be learned, does not run for ever', async () => {
  const rig = restartedAfter('UserPromptSubmit');
  await rig.pass(2 * 3_600_000 + 1000);
  expect(rig.rows).toEqual(['api idle']);
});

test('a restart of the computer ends a session that nothing can vouch for', () => {
  const [home, rig] = [scratchHome(), new Rig()];
  rig.tracker.takeFromScript('ask', 'build');
  const file = new SessionsFile(home, () => rig.tracker.stored);
  file.flush();
  expect(file.read()).toMatchObject([{ hasEnded: false }]);
  home.write('sessions.json', String(home.read('sessions.json')).replace(/"savedMs": \d+/, '"savedMs": 0'));
  expect(file.read()).toMatchObject([{ hasEnded: true }]);
});
