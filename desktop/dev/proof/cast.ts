import { SYSTEM_PROBES } from '../../features/agents/system-probes.ts';
import { Agent } from './agent.ts';
import type { Habits } from './habits.ts';
import { Owner } from './owner.ts';
import { Safety } from './safety.ts';
import type { World } from './world.ts';

const PROJECTS = ['api', 'web', 'docs', 'infra'];

/** Turns both platforms on, and sets agents and an owner to work on them. */
export function begin(world: World, projects: number, habits: Habits): { agents: Agent[]; safety: Safety } {
  const agents = PROJECTS.slice(0, projects).map((project) => new Agent(world, project, habits));
  // In place of Claude Code's status files.
  SYSTEM_PROBES.probe = async (_, id) => agents.find(({ session }) => session === id)?.probeResult ?? { isLeft: true };
  const safety = new Safety(world, agents);
  world.setDevicePower(true);
  for (const agent of agents) void agent.work();
  void new Owner(world, agents, habits, safety.lines).live();
  return { agents, safety };
}
