// Nothing rewrites an installed hook, so what a release has installed must work with today's pet.
import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { describeUnless, missingAmong } from '../testing/needs.ts';
import { Household } from './household.ts';
import { buildFolderOf, commandIn, needsOf, RELEASES } from './releases.ts';

/** Only on Windows does `hooks install` write the hook in Node. */
const AS_ON_WINDOWS = ['--import', "data:text/javascript,Object.defineProperty(process,'platform',{value:'win32'})"];
/** A hook that waits checks each second that the pet is awake, and gives up if it is not. */
const PAST_A_CHECK_MS = 1500;
const ALLOW = { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow' } } };

/** Each agent's file, its event for a prompt, that event's key for the session, and what the hook must print. */
const PROMPTS = {
  claude: ['.claude/settings.json', 'UserPromptSubmit', 'session_id', ''],
  codex: ['.codex/hooks.json', 'UserPromptSubmit', 'session_id', ''],
  gemini: ['.gemini/settings.json', 'BeforeAgent', 'session_id', '{}\n'],
  copilot: ['.copilot/hooks/twinpet.json', 'userPromptSubmitted', 'sessionId', ''],
  cursor: ['.cursor/hooks.json', 'beforeSubmitPrompt', 'conversation_id', '{"continue":true}\n'],
};

async function installedBy([node, script], nodeFlags, agents) {
  const house = new Household();
  for (const agent of agents) {
    const flags = agent === 'codex' ? ['--answer'] : [];
    const installing = house.start(['hooks', 'install', agent, ...flags], {}, [node, ...nodeFlags, script]);
    expect((await installing.outcome()).stdout).toMatch(/^Created /);
  }
  await house.pair();
  return house;
}

function lineFor(house, agent, event) {
  const [entry] = JSON.parse(readFileSync(join(house.user, PROMPTS[agent][0]), 'utf8')).hooks[event];
  const { command, bash, powershell } = entry.hooks?.[0] ?? entry;
  return command ?? bash ?? powershell;
}

async function runHook(house, agent, event, input) {
  const running = promisify(exec)(lineFor(house, agent, event), { env: { PATH: process.env.PATH, HOME: house.user } });
  running.child.stdin.end(JSON.stringify({ hook_event_name: event, cwd: '/harbour', ...input }));
  const { stdout, stderr } = await running;
  return stdout + stderr;
}

/** Presses Y for the request that is on its way, and gives what the agent was told. */
async function allowed(house, asking) {
  let isAnswered = false;
  const answer = asking.finally(() => {
    isAnswered = true;
  });
  await house.deviceShows('npm test');
  await setTimeout(PAST_A_CHECK_MS);
  await house.pressUntil('y', () => isAnswered);
  return answer;
}

async function running(house) {
  const { sessions } = await house.status();
  return sessions.flatMap(({ agent, id, status }) => (status === 'running' ? [`${agent} ${id}`] : [])).sort();
}

const load = (house, file) =>
  import(`data:text/javascript,${encodeURIComponent(readFileSync(join(house.user, file)))}`);

for (const release of RELEASES) {
  const old = commandIn(buildFolderOf(release));
  describeUnless([...needsOf(release), ...missingAmong(['socat', 'curl'])], `installed by ${release}`, () => {
    test.each([
      ['twinpet-hook.sh', []],
      ['twinpet-hook.mjs', AS_ON_WINDOWS],
    ])("%s and its lines ask and report to today's pet", async (script, nodeFlags) => {
      const house = await installedBy(old, nodeFlags, Object.keys(PROMPTS));
      expect(lineFor(house, 'claude', 'PermissionRequest')).toContain(script);
      for (const agent of ['claude', 'codex']) {
        const request = { session_id: 'a', tool_name: 'Bash', tool_input: { command: 'npm test' } };
        expect(JSON.parse(await allowed(house, runHook(house, agent, 'PermissionRequest', request)))).toEqual(ALLOW);
      }

      for (const [agent, [, event, sessionKey, output]] of Object.entries(PROMPTS))
        expect(await runHook(house, agent, event, { [sessionKey]: 'b', prompt: 'Go' })).toBe(output);
      await expect
        .poll(() => running(house))
        .toEqual(['claude a', 'claude b', 'codex a', 'codex b', 'copilot b', 'cursor b', 'gemini b']);
    });

    test("the plugins ask and report to today's pet", async () => {
      const house = await installedBy(old, [], ['opencode', 'dsh']);

      const { Twinpet } = await load(house, '.config/opencode/plugins/twinpet.js');
      const byOpenCode = new Promise((postSessionIdPermissionsPermissionId) => {
        const properties = { id: 'p', sessionID: 'a', permission: 'bash', patterns: ['npm test'] };
        Twinpet({ directory: '/harbour', client: { postSessionIdPermissionsPermissionId } }).then((plugin) =>
          plugin.event({ event: { type: 'permission.asked', properties } }),
        );
      });
      expect(await allowed(house, byOpenCode)).toEqual({
        path: { id: 'a', permissionID: 'p' },
        body: { response: 'once' },
      });

      const dsh = {};
      (await load(house, '.dsh/dsh-twinpet/index.mjs')).apply({
        on: (name, listener) => Object.assign(dsh, { [name]: listener }),
        inject() {},
      });
      const session = { id: 'b' };
      dsh['session/event'](session, { type: 'tool/call', data: { callId: 'c', arguments: '{"command":"npm test"}' } });
      const request = { agent: { session }, toolName: 'bash', callId: 'c' };
      const byDsh = dsh['approval/request'](request, () => new Promise(() => {}));
      expect(await allowed(house, byDsh)).toBe('allowed-once');
      await expect.poll(() => running(house)).toEqual(['dsh b', 'opencode a']);
    });
  });
}
