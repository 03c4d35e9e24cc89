// Each step asks before it does anything, and does what the command of the same name does.

import { askStatus } from '../base/running-pet/running-pet.ts';
import type { Home } from '../base/store/home.ts';
import { PAIRING_FILE } from '../device/pairing-file.ts';
import { withDevicePort } from '../device/serial/find-device.ts';
import { hasBeenUsed, isInstalled, setupOf } from '../features/agents/install/installed.ts';
import { AGENT_NAMES, AGENTS } from '../features/agents/supported/all.ts';
import { autostart } from './autostart.ts';
import { runInBackground } from './background.ts';
import { hooks } from './hooks.ts';
import { autostartOf } from './install/autostart.ts';
import { findProgram } from './install/find-program.ts';
import { flash } from './install/flash.ts';
import { askForTest } from './install/test-approval.ts';
import { pair } from './pair.ts';
import { NoAnswerError, type Prompt } from './prompt.ts';
import { setUpWifi } from './wifi.ts';

export interface Guide {
  home: Home;
  prompt: Prompt;
  /** The device's port, if the owner has named it. */
  serial?: string;
  hasDevice: boolean;
  /** For the pet, now and at each login. */
  flags: string[];
  /** Does the command if the owner says yes. Enter says `usually`. */
  offer(question: string, usually: boolean, command: () => unknown): Promise<void>;
}

async function connectAgents({ home, offer }: Guide): Promise<void> {
  const setups = await Promise.all(AGENTS.map(async (agent) => [agent, await setupOf(home, agent)] as const));
  const found = setups.filter(([agent, setup]) => hasBeenUsed(setup) || findProgram(agent.name));
  if (found.length === 0) console.log(`None of ${AGENT_NAMES.join(', ')} is here. Later, use twinpet hooks install.`);
  for (const [agent, setup] of found) {
    try {
      if (isInstalled(home, setup)) console.log(`${agent.name} has its hook already.`);
      else await offer(`Connect ${agent.name}, in ${setup.files[0].path}?`, true, () => hooks('install', agent, {}));
    } catch (error) {
      if (error instanceof NoAnswerError) throw error;
      console.error((error as Error).message);
    }
  }
}

async function testApproval(home: Home): Promise<void> {
  console.log('A card asks to run "echo hello", which is only a test. Press Y on the Cardputer, or click Allow.');
  const answer = await askForTest(home);
  console.log(`Your ${answer === 'deny' ? 'no' : 'yes'} has arrived. An agent's requests come the same way.`);
}

export const STEPS: Record<string, (guide: Guide) => Promise<void>> = {
  Firmware: ({ home, serial, hasDevice, offer }) =>
    offer('Flash the Cardputer? This replaces the program on it.', hasDevice && !home.read(PAIRING_FILE), () =>
      flash(serial),
    ),
  Pairing({ home, serial, hasDevice, offer }) {
    const isPaired = home.read(PAIRING_FILE) !== undefined;
    const question = isPaired ? 'A Cardputer is paired already. Pair again?' : 'Pair it with this computer?';
    return offer(question, hasDevice && !isPaired, () => pair({ serial }));
  },
  'Wi-Fi': ({ home, serial, prompt, offer }) =>
    offer('Put it on Wi-Fi, so that it needs no cable?', false, () =>
      withDevicePort(home, serial, ({ stream }) => setUpWifi(stream, {}, prompt)),
    ),
  Agents: connectAgents,
  async Autostart({ home, flags, offer }) {
    if (autostartOf(home) === 'on' && flags.length === 0) console.log('The pet starts at each login already.');
    else await offer('Start the pet at each login?', true, () => autostart('on', flags));
  },
  async 'Test approval'({ home, flags, offer }) {
    if (!(await askStatus(home))) await offer('Start the pet now?', true, () => runInBackground(flags));
    if (await askStatus(home)) await offer('Send it a request to answer?', true, () => testApproval(home));
  },
};
