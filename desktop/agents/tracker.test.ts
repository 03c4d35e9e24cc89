import { expect, test } from 'vitest';
import { projectOf } from './naming.ts';
import { Rig } from './test-rig.ts';

test.each([
  ['/home/me/my project/', 'my project'],
  ['/home/me/小龙虾', '小龙虾'],
  ['C:\\Users\\me\\桌面 宠物\\', '桌面 宠物'],
  ['/home/me/a\\b', 'a\\b'],
  ['/', '/'],
])('the project in %s is %s', (folder, project) => {
  expect(projectOf(folder)).toBe(project);
});

test('two sessions in one folder are told apart, and keep their names', () => {
  const rig = new Rig();
  rig.claude('SessionStart');
  rig.hook('codex', 'SessionStart');
  expect(rig.rows).toEqual(['api idle', 'api 2 idle']);
  rig.claude('SessionEnd');
  rig.hook('codex', 'UserPromptSubmit', { cwd: '/work/api/src' });
  expect(rig.rows).toEqual(['api 2 running']);
});

test('a mark stays until the next prompt or a dismissal, even after the session ends', async () => {
  const rig = new Rig();
  for (const name of ['UserPromptSubmit', 'Stop']) rig.claude(name);
  expect(rig.rows).toEqual(['api idle done']);
  rig.claude('UserPromptSubmit');
  expect(rig.rows).toEqual(['api running']);
  for (const name of ['StopFailure', 'SessionEnd']) rig.claude(name);
  await rig.pass(86_400_000);
  rig.lookout.sweepIdle();
  expect(rig.rows).toEqual(['api idle failed']);
  rig.tracker.dismiss('claude:s');
  expect(rig.rows).toEqual([]);
});

test('the lists hear of changes, and of nothing else', () => {
  const rig = new Rig();
  let changes = 0;
  rig.tracker.on('change', () => changes++);
  for (const name of ['SessionStart', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'Stop']) rig.claude(name);
  expect(changes).toBe(3);
});

test('of 500 sessions the oldest idle ones are forgotten first, before any that is marked or runs', () => {
  const rig = new Rig();
  rig.claude('UserPromptSubmit');
  rig.claude('Stop', { session_id: 'marked', prompt_id: 'p1' });
  for (let index = 0; index < 600; index++) rig.claude('SessionStart', { session_id: `s${index}`, cwd: `/p${index}` });
  expect([rig.rows.length, ...rig.rows.slice(0, 3)]).toEqual([500, 'api running', 'api 2 idle done', 'p102 idle']);
});

test("a script's events reach the pet as sent, and only those of a session list it", () => {
  const rig = new Rig();
  for (const event of ['pet', 'talk-start', 'turn-end', 'task-done', 'task-done'] as const)
    rig.tracker.takeFromScript(event, 'build');
  expect([rig.events, rig.rows]).toEqual([['pet', 'talk-start', 'turn-end', 'task-done', 'task-done'], []]);
  rig.tracker.takeFromScript('ask', 'build');
  expect(rig.rows).toEqual(['build waiting']);
});
