import { randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { askPet } from '../../base/running-pet/running-pet.ts';
import type { Home } from '../../base/store/home.ts';
import { readUserFile } from '../../features/agents/hooks/settings/user-file.ts';
import type { HookSetup } from '../../features/agents/hooks/setup.ts';
import { TRIAL_EVENTS } from '../../features/agents/hooks/trial-event.ts';
import { platformHook, shellHook } from '../../features/agents/install/command-line.ts';
import { hasBeenUsed, hookFault, isInstalled, isUpToDate, setupOf } from '../../features/agents/install/installed.ts';
import { AGENTS, type AgentName } from '../../features/agents/names.ts';
import { TRIAL_PREFIX } from '../../features/agents/routes/trials.ts';
import { findProgram } from '../install/find-program.ts';
import { type Finding, fail, note, ok, orFail } from './finding.ts';
import { standInForPet } from './stand-in.ts';

const LOOK_EVERY_MS = 50;
const PATIENCE_MS = 2000;
const PLUGINS: AgentName[] = ['opencode', 'dsh'];

async function arrives(home: Home, agent: AgentName, setup: HookSetup): Promise<boolean> {
  const session = TRIAL_PREFIX + randomUUID();
  // A plugin that does not even load has the same remedy as one that is not heard.
  await TRIAL_EVENTS[agent](setup, session).catch(() => {});
  for (let waitedMs = 0; waitedMs < PATIENCE_MS; waitedMs += LOOK_EVERY_MS) {
    if (((await json(await askPet(home, 'GET /trials/sessions'))) as string[]).includes(session)) return true;
    await setTimeout(LOOK_EVERY_MS);
  }
  return false;
}

async function prove(home: Home, agent: AgentName, setup: HookSetup): Promise<Finding> {
  const { path } = setup.files[0];
  const answers = agent === 'codex' && /twinpet-hook.* answer/.test(readUserFile(path) ?? '');
  const again = `Run twinpet hooks install ${agent}${answers ? ' --answer' : ''}.`;
  if (!(await arrives(home, agent, setup))) {
    const lacksCurl = platformHook === shellHook && !PLUGINS.includes(agent) && !findProgram('curl');
    return fail(agent, `An event sent through ${path} did not arrive. ${lacksCurl ? 'Install curl.' : again}`);
  }
  return isUpToDate(home, answers ? setupOf(home, agent, { answer: true }) : setup)
    ? ok(agent, 'An event sent through its hook arrived.')
    : note(agent, `An event sent through its hook arrived, but the hook is out of date. ${again}`);
}

export async function checkHooks(home: Home, doesPetRun: boolean): Promise<Finding[]> {
  const findings: Finding[] = [];
  let stopStandingIn: (() => void) | undefined;
  for (const agent of AGENTS) {
    const finding = await orFail(agent, async () => {
      const fault = hookFault(home, agent);
      if (fault) return fail(agent, fault);
      const setup = setupOf(home, agent);
      if (!isInstalled(home, setup))
        return hasBeenUsed(setup) && note(agent, `It has no hook. Run twinpet hooks install ${agent}.`);
      if (!doesPetRun) stopStandingIn ??= await standInForPet(home);
      return prove(home, agent, setup);
    });
    if (finding) findings.push(finding);
  }
  stopStandingIn?.();
  return findings.length > 0 ? findings : [note('hooks', 'None is installed. See twinpet hooks --help.')];
}
