import { randomBytes } from 'node:crypto';
import { startAgents } from '../agents/start-agents.ts';
import { ownHome } from '../server/own-home.ts';
import { announce } from '../server/running-pet.ts';
import { startServer } from '../server/server.ts';
import type { Home } from '../store/home.ts';

/** Listens for hooks while no pet does, with the pet's own routes and nothing behind them. Returns the way to stop. */
export async function standInForPet(home: Home): Promise<() => void> {
  const leaveHome = await ownHome(home);
  const proof = randomBytes(16).toString('hex');
  const agents = startAgents({ pet: { report: () => false, creditTask() {} }, ask: async () => undefined, proof });
  const server = await startServer(0, agents.routes);
  const retract = announce(home, server.port, server.tokens.script, proof);
  return () => {
    agents.stop();
    server.close();
    retract();
    leaveHome();
  };
}
