import { countSessions } from '../../../shared/pet/pet.ts';
import { readSettings } from '../../features/settings/settings-file.ts';
import { showsText } from '../testing/lettering.ts';
import type { Agent } from './agent.ts';
import type { Safety } from './safety.ts';
import { showsLine } from './sight.ts';
import { TICK_MS, type World } from './world.ts';

const AGREE_WITHIN_MS = 1000;
const QUESTIONS = ['status', 'config name', 'config burst.welcomeMs'];
/** The console takes one line in a tick, and the link's may come between. */
const ASKING_MS = 8 * TICK_MS;

/** Where the two platforms differ from each other, or from what the agents have said. It takes `ASKING_MS`. */
async function differences(world: World, agents: Agent[], safety: Safety): Promise<string[]> {
  if (!world.computer) return ['the desktop is not running'];
  const { loop, notices } = world.computer.desktop;
  const { pet } = loop;
  let [said, shown] = ['', pet.status()];
  const hear = (line: string): void => {
    said += `${line}\n`;
    if (line.startsWith('state:')) shown = loop.act(() => pet.status());
  };
  world.on('line', hear).bench.device.type(`\n${QUESTIONS.join('\n')}\n`);
  await world.run(ASKING_MS);
  world.off('line', hear);

  const device = (pattern: RegExp): string | undefined => pattern.exec(said)?.[1];
  const tally = (count: (status: 'running' | 'waiting') => number): string =>
    `${count('running')} running, ${count('waiting')} waiting`;
  const sessions = tally((status) => agents.filter((agent) => agent.status === status).length);
  const subjects = notices.approvals.all.map(({ text }) => /(make|pick|plan) \S+-\w/.exec(text)?.[0] ?? text);
  const card = device(/^card: (.+)/m);
  const { screen } = world.bench;
  const isCovered = card !== 'open' || showsLine(screen);
  const ghosts = notices.sessions.list().filter(({ id }) => agents.some(({ cleared }) => cleared.has(id)));
  const stored = readSettings(world.home);
  const comparisons: [what: string, found: unknown, due: unknown][] = [
    ['the leader', shown.leader, 'device'],
    ["the device's state", device(/^state: (\w+)/m), shown.state],
    ["the device's facing", device(/facing (\w+)/), shown.facing],
    ["the device's sessions", device(/^sessions: (.+)/m), sessions],
    ["the desktop's sessions", tally((status) => countSessions(pet.source.own, status)), sessions],
    ['what /clear has left on the list', ghosts.map(({ name }) => name).join(), ''],
    ['a card on the device', card !== undefined, subjects.length > 0],
    [`one of "${subjects}" on its screen`, isCovered || subjects.some((each) => showsText(screen, each)), true],
    ["the device's name", device(/^name = "(.*)"/m), `${stored.name}`],
    ["the device's welcome", device(/welcomeMs = (\d+)/), `${stored.welcomeMs}`],
    ['what is yet to be delivered', safety.undelivered.join(), ''],
  ];
  return comparisons
    .filter(([, found, due]) => found !== due)
    .map(([what, found, due]) => `${what} is ${found}, not ${due}`);
}

/** From the end of the faults. It looks twice, since a state may end on one body a tick before the other. */
export async function disagreement(world: World, agents: Agent[], safety: Safety): Promise<string[]> {
  await world.run(AGREE_WITHIN_MS - 2 * ASKING_MS);
  const [early, late] = [await differences(world, agents, safety), await differences(world, agents, safety)];
  return early.length === 0 ? [] : late.map((what) => `${AGREE_WITHIN_MS} ms after the faults, ${what}`);
}
