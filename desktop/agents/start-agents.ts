// Placeholder: replace this file whole, keeping the signature.
import type { Ask } from '../approvals/question.ts';
import type { Routes } from '../server/server.ts';
import type { Home } from '../store/home.ts';
import type { PetSide, SessionSource } from './session.ts';

export interface Agents {
  sessions: SessionSource;
  routes: Routes;
  stop(): void;
}

/** `proof` begins every answer to a hook, so that the hook knows the real pet. */
export function startAgents(_options: { pet: PetSide; ask: Ask; home: Home; proof: string }): Agents {
  return { sessions: { list: () => [], dismiss() {}, on() {} }, routes: {}, stop() {} };
}
