import { randomBytes } from 'node:crypto';
import { startAgents } from '../agents/start-agents.ts';
import { PET_FILE } from '../hooks/runtime/files.ts';
import { ANNOUNCED_FILES, announce } from '../server/running-pet.ts';
import { startServer } from '../server/server.ts';
import type { Home } from '../store/home.ts';

/** Listens for hooks while no pet does, with the pet's own routes and nothing behind them. Returns the way to stop. */
export async function standInForPet(home: Home): Promise<() => void> {
  const proof = randomBytes(16).toString('hex');
  const agents = startAgents({ pet: { report: () => false, creditTask() {} }, ask: async () => undefined, proof });
  const server = await startServer(0, agents.routes);
  // They may be those of a pet that is only slow to answer.
  const before = ANNOUNCED_FILES.map((name) => [name, home.read(name)] as const);
  const retract = announce(home, server.port, server.tokens.script, proof);
  return () => {
    agents.stop();
    server.close();
    const hasPetStarted = !home.read(PET_FILE)?.includes(proof);
    if (hasPetStarted) return;
    retract();
    for (const [name, content] of before) if (content) home.write(name, content);
  };
}
