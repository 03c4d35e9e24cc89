import { beforeEach, expect, test, vi } from 'vitest';
import { steadyNow } from '../../../base/steady-clock.ts';
import { bash, Rig } from '../../../dev/testing/agents.ts';
import { ageInSeconds } from './marks.ts';
import { projectOf } from './naming.ts';

let rig;
beforeEach(() => {
  rig = new Rig();
});

test.each([
  ['/home/me/my project/', 'my project'],
  ['/home/me/小龙虾', '小龙虾'],
  ['C:\\Users\\me\\桌面 宠物\\', '桌面 宠物'],
  ['/home/me/a\\b', 'a\\b'],
  ['/', '/'],
  [`/${'a'.repeat(200)}-back`, `${'a'.repeat(49)}…${'a'.repeat(45)}-back`],
])('the project in %s is %s', (folder, project) => {
  expect(projectOf(folder)).toBe(project);
});

test('two sessions in one folder are told apart, and keep their names', () => {
  rig.claude('SessionStart');
  rig.hook('codex', 'SessionStart');
  expect(rig.rows).toEqual(['api idle', 'api 2 idle']);
  rig.claude('SessionEnd');
  rig.hook('codex', 'UserPromptSubmit', { cwd: '/work/api/src' });
  expect(rig.rows).toEqual(['api 2 running']);
});

test('a number in a name outlasts /clear, and is never doubled', async () => {
  rig.hook('codex', 'SessionStart');
  rig.claude('SessionStart');
  rig.hook('codex', 'SessionEnd');
  rig.claude('SessionEnd', { reason: 'clear' });
  rig.claude('SessionStart', { session_id: 'next', source: 'clear' });
  expect(rig.rows).toEqual(['api 2 idle']);
  await rig.pass(2000);
  rig.claude('UserPromptSubmit');
  expect(rig.rows).toEqual(['api running', 'api 2 idle']);
});

test('a mark stays until the next prompt or a dismissal, even after the session ends', async () => {
  for (const name of ['UserPromptSubmit', 'Stop']) rig.claude(name);
  expect(rig.rows).toEqual(['api idle done']);
  rig.claude('UserPromptSubmit');
  expect(rig.rows).toEqual(['api running']);
  for (const name of ['StopFailure', 'SessionEnd']) rig.claude(name);
  await rig.pass(86_400_000);
  rig.poller.sweepIdle();
  expect(rig.rows).toEqual(['api idle failed']);
  rig.tracker.dismiss('claude:s');
  expect(rig.rows).toEqual([]);
});

test.each([
  ['claude', 'Stop', { reason: 'clear' }, 'clear'],
  ['claude', 'Stop', { reason: 'other' }, 'startup'],
  ['gemini', 'AfterAgent', { reason: 'clear' }, 'clear'],
  ['codex', 'Stop', undefined, 'clear'],
])('/clear in %s leaves one session, by the same name (%#)', (agent, stop, ending, source) => {
  for (const index of [0, 1, 2]) {
    rig.hook(agent, stop, { session_id: `s${index}` });
    expect(rig.rows).toEqual(['api idle done']);
    if (ending) rig.hook(agent, 'SessionEnd', { session_id: `s${index}`, ...ending });
    rig.hook(agent, 'SessionStart', { session_id: `s${index + 1}`, source });
  }
  expect(rig.rows).toEqual(['api idle']);
});

test("/clear in one of Codex's terminals leaves the others alone", async () => {
  rig.hook('codex', 'Stop', { session_id: 'earlier' });
  await rig.pass(10);
  rig.hook('codex', 'Stop');
  rig.hook('codex', 'Stop', { session_id: 'elsewhere', cwd: '/work/web' });
  rig.hook('codex', 'UserPromptSubmit', { session_id: 'busy' });
  rig.hook('codex', 'SessionStart', { session_id: 'new', source: 'clear' });
  expect(rig.rows).toEqual(['api idle done', 'web idle done', 'api 3 running', 'api 2 idle']);
});

test('any session can be dismissed, and one that lives comes back with its next event', async () => {
  rig.tracker.takeFromScript('ask', 'build');
  const reply = rig.claude('PermissionRequest', bash('make'));
  rig.tracker.dismiss();
  expect(rig.rows).toEqual(['build waiting', 'api waiting']);
  for (const key of ['script:build', 'claude:s']) rig.tracker.dismiss(key);
  expect([await reply, rig.rows, rig.events.slice(2)]).toEqual(['', [], ['session-end', 'turn-cancel', 'session-end']]);
  rig.claude('Stop');
  expect(rig.rows).toEqual(['api idle done']);
});

test('a wall clock that is set back freezes nothing', async () => {
  const gemini = (name) => rig.hook('gemini', name, { timestamp: new Date().toISOString() });
  gemini('BeforeAgent');
  rig.probeResult = { stop: { atMs: Date.now() + 100, outcome: 'cancelled' } };
  await rig.pass(1000);
  vi.setSystemTime(Date.now() - 3_600_000);
  await rig.pass(2000);
  gemini('BeforeAgent');
  await rig.pass(5000);
  expect([rig.rows, ageInSeconds(rig.tracker.list()[0], steadyNow())]).toEqual([['api running'], 5]);
  rig.isAlive = false;
  await rig.pass(3000);
  expect(rig.rows).toEqual([]);
});

test('the lists hear of changes, and of nothing else', () => {
  let changes = 0;
  rig.tracker.on('change', () => changes++);
  for (const name of ['SessionStart', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'Stop']) rig.claude(name);
  expect(changes).toBe(3);
});

test('of 500 sessions the oldest idle ones are forgotten first, before any that is marked or runs', () => {
  rig.claude('UserPromptSubmit');
  rig.claude('Stop', { session_id: 'marked', prompt_id: 'p1' });
  for (let index = 0; index < 600; index++) rig.claude('SessionStart', { session_id: `s${index}`, cwd: `/p${index}` });
  expect([rig.rows.length, ...rig.rows.slice(0, 3)]).toEqual([500, 'api running', 'api 2 idle done', 'p102 idle']);
});

test("a script's events reach the pet as sent, and only those of a session list it", () => {
  for (const event of ['pet', 'talk-start', 'turn-end', 'task-done', 'task-done'] as const)
    rig.tracker.takeFromScript(event, 'build');
  expect([rig.events, rig.rows]).toEqual([['pet', 'talk-start', 'turn-end', 'task-done', 'task-done'], []]);
  rig.tracker.takeFromScript('ask', 'build');
  expect(rig.rows).toEqual(['build waiting']);
});
