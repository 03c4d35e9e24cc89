import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { beforeEach, describe, expect, test } from 'vitest';
import { findProgram } from '../../../cli/install/find-program.ts';
import { startPet, statusIn } from '../../../dev/testing/commands.ts';
import { fakePet, PROOF } from '../../../dev/testing/fake-pet.ts';
import { describeWith } from '../../../dev/testing/needs.ts';
import { User } from '../../../dev/testing/user.ts';
import { nodeHook, shellHook } from '../install/command-line.ts';
import { AGENTS } from '../supported/all.ts';

const SILENT = { code: 0, stdout: '', stderr: '' };
const LARGE = JSON.stringify({ tool_response: '好\r\n'.repeat(750_000) });
const ALLOW = '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}';
const claudeEvent = (name: string): string =>
  JSON.stringify({
    hook_event_name: name,
    session_id: 'a',
    cwd: '/p',
    tool_name: 'Bash',
    tool_input: { command: 'ls' },
  });

/** As an agent does. Fails if the hook leaves its input unread. */
function start(line: string, input: string, env: NodeJS.ProcessEnv = {}, shell = '/bin/sh') {
  const child = spawn(shell, ['-c', line], { env: { PATH: process.env.PATH, ...env } });
  const ended = Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
    once(child.stdin.end(input), 'finish'),
  ]);
  return { child, result: ended.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })) };
}
const run = (...args: Parameters<typeof start>) => start(...args).result;

async function msFor(running: Promise<object>): Promise<number> {
  const startMs = performance.now();
  expect(await running).toEqual(SILENT);
  return performance.now() - startMs;
}

describeWith(['sh', 'bash', 'curl'], 'a hook', () => {
  test('as installed, prints just what each agent needs, with or without the pet and its home', async () => {
    const user = new User();
    for (const agent of ['claude', 'codex', 'gemini', 'copilot', 'cursor']) await user.hooks('install', agent);
    const hooksIn = (name: string) => JSON.parse(user.read(name)).hooks;
    const lines = [
      [hooksIn('.claude/settings.json').SessionStart[0].hooks[0].command, ''],
      // Cursor runs these two as its own gates.
      [hooksIn('.claude/settings.json').PreToolUse[0].hooks[0].command, '{}\n'],
      [hooksIn('.claude/settings.json').UserPromptSubmit[0].hooks[0].command, '{"continue":true}\n'],
      [hooksIn('.copilot/hooks/twinpet.json').preToolUse[0].bash, ''],
      [hooksIn('.codex/hooks.json').PermissionRequest[0].hooks[0].command, ''],
      [hooksIn('.gemini/settings.json').BeforeTool[0].hooks[0].command, '{}\n'],
      [hooksIn('.copilot/hooks/twinpet.json').agentStop[0].bash, ''],
      [hooksIn('.cursor/hooks.json').beforeSubmitPrompt[0].command, '{"continue":true}\n'],
    ];
    async function runAll(input: string, env?: NodeJS.ProcessEnv): Promise<void> {
      for (const [line, stdout] of lines)
        expect(await run(line, input, { HOME: user.folder, ...env }, findProgram('bash'))).toEqual({
          ...SILENT,
          stdout,
        });
    }
    await runAll(LARGE);
    const posts = await fakePet(user.home);
    await runAll('{}', { CODEX_HOME: '/moved' });
    const pid = String(process.pid);
    expect(posts.map(({ path, query }) => [path, query])).toEqual([
      ['/hooks/claude', { pid }],
      ['/hooks/claude', { pid }],
      ['/hooks/claude', { pid }],
      ['/hooks/copilot', { pid, event: 'preToolUse', steer: '1' }],
      ['/hooks/codex', { pid, config: '/moved' }],
      ['/hooks/gemini', { pid, steer: '1' }],
      ['/hooks/copilot', { pid, event: 'agentStop', steer: '1' }],
      ['/hooks/cursor', { pid, steer: '1' }],
    ]);
    // Without curl.
    await runAll(LARGE, { PATH: user.folder });
    rmSync(user.home.folder, { recursive: true });
    await runAll(LARGE);
  });

  describe.each([
    ['in sh', shellHook],
    ['in Node', nodeHook],
  ])('%s', (_, hook) => {
    let user, home, tell, ask;
    beforeEach(() => {
      user = new User();
      home = user.home;
      // Node loads no module from a path with a backslash, and no folder's name has one on Windows.
      if (hook === nodeHook) Object.assign(home, { folder: home.folder.replace('\\', '') });
      home.write(hook.file, hook.source());
      [tell, ask] = [undefined, 'answer'].map((argument) => hook.line(home, { agent: 'claude', argument }));
    });

    test('passes 5 MB on whole, past any proxy and .curlrc', async () => {
      const posts = await fakePet(home);
      user.write('.curlrc', 'verbose\nrequest = DELETE\n');
      const env = {
        HOME: user.folder,
        http_proxy: 'http://proxy.invalid',
        CLAUDE_PID: '42',
        CLAUDE_CONFIG_DIR: '/配置 a&b+%',
      };
      expect(await run(tell, LARGE, env)).toEqual(SILENT);
      await expect.poll(() => posts[0]?.query).toMatchObject({ pid: '42', config: '/配置 a&b+%' });
      expect(posts[0].body === LARGE).toBe(true);
    });

    // twinpet-hook.ts spells these out, so it can fall behind the records.
    test.each(AGENTS.filter(({ variables }) => variables))(
      "passes on $name's variables",
      async ({ name, variables }) => {
        const posts = await fakePet(home);
        const { config, pid } = variables;
        await run(hook.line(home, { agent: name }), '{}', { [config]: '/moved', ...(pid && { [pid]: '42' }) });
        await expect.poll(() => posts[0]?.query).toMatchObject({ config: '/moved', ...(pid && { pid: '42' }) });
      },
    );

    test.each([
      ['the pet allows', `${PROOF}\n${ALLOW}`, ALLOW],
      ['the pet abstains', `${PROOF}\n`, ''],
      ['an impostor allows', ALLOW, ''],
      ['an impostor guesses', `fedcba9876543210\n${ALLOW}`, ''],
      ['an impostor leaves the proof empty', `\n${ALLOW}`, ''],
      ['an impostor gives a pattern', `*\n${ALLOW}`, ''],
    ])('when %s', async (_, reply, printed) => {
      const posts = await fakePet(home);
      const running = run(ask, LARGE);
      await expect.poll(() => posts[0]?.query.answer).toBe('1');
      posts[0].reply(reply);
      const { stdout, ...rest } = await running;
      expect({ ...rest, stdout: stdout.trim() }).toEqual({ ...SILENT, stdout: printed });
      expect(JSON.stringify(posts[0].query)).not.toContain(PROOF);
    });

    test('waits for a slow answer while the pet is awake', async () => {
      const posts = await fakePet(home);
      const running = run(ask, '{}');
      await new Promise((resolve) => setTimeout(resolve, 4500));
      posts[0].reply(`${PROOF}\n${ALLOW}`);
      expect((await running).stdout.trim()).toBe(ALLOW);
    });

    if (hook === shellHook)
      test('withdraws its question when the agent ends its shell', async () => {
        const posts = await fakePet(home);
        const { child } = start(ask, '{}');
        await expect.poll(() => posts.length).toBe(1);
        child.kill();
        await expect.poll(() => posts[0].isClosed, { timeout: 4000 }).toBe(true);
      });

    test("sends nothing to whatever took a dead pet's port", async () => {
      const posts = await fakePet(home);
      home.write('hooks/pet', `${spawnSync('true').pid} ${home.read('port')} ${PROOF}\n`);
      for (const line of [tell, ask]) expect(await run(line, LARGE)).toEqual(SILENT);
      expect(posts).toEqual([]);
    });

    test('does nothing once the home is deleted', async () => {
      rmSync(home.folder, { recursive: true });
      for (const line of [tell, ask]) expect(await run(line, LARGE)).toEqual(SILENT);
      expect(await run(hook.line(home, { agent: 'gemini', output: {} }), LARGE)).toEqual({ ...SILENT, stdout: '{}\n' });
    });

    test('soon gives up on a hung pet, which catches up on waking', async () => {
      const { pet } = await startPet(home.folder);
      const env = { CLAUDE_PID: String(process.pid) };
      pet.suspend();
      expect(await msFor(run(ask, '{}', env))).toBeLessThan(5000);
      const firstMs = await msFor(run(tell, LARGE, env));
      expect(firstMs).toBeLessThan(2000);
      const laterMs = [];
      for (const name of ['SessionStart', 'UserPromptSubmit', 'PreToolUse'])
        laterMs.push(await msFor(run(tell, claudeEvent(name), env)));
      expect(Math.min(...laterMs)).toBeLessThan(firstMs - 200);

      pet.child.kill('SIGCONT');
      await expect.poll(async () => (await statusIn(home.folder)).sessions).toMatchObject([{ status: 'running' }]);
      await expect.poll(() => String(home.read('hooks/stalled'))).toBe('');
    });

    test('still reports a request while the pet is known to hang', async () => {
      const { pet } = await startPet(home.folder);
      const env = { CLAUDE_PID: String(process.pid) };
      pet.suspend();
      await run(tell, claudeEvent('UserPromptSubmit'), env);
      expect(await run(ask, claudeEvent('PermissionRequest'), env)).toEqual(SILENT);
      pet.child.kill('SIGCONT');
      await expect.poll(async () => (await statusIn(home.folder)).sessions).toMatchObject([{ status: 'waiting' }]);
    });
  });
});
