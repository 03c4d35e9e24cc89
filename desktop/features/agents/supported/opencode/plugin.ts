// A plugin for OpenCode 1.x, which calls every export. The types are the part of @opencode-ai/plugin that it uses.
import { PetClient } from '../../hooks/runtime/pet-client.ts';
import { PartFilter } from './part-filter.ts';
import { PluginOrders, type SessionEvent, type SteeringClient } from './plugin-orders.ts';
import { type AnsweringClient, type BusEvent, PluginRequests } from './plugin-requests.ts';

/** The installer puts this at the top of its copy. */
declare const TWINPET_HOME: string;

interface Host {
  directory: string;
  client: AnsweringClient & SteeringClient;
}

interface Hooks {
  event(input: { event: BusEvent & SessionEvent }): Promise<void>;
  dispose(): Promise<void>;
}

const REPORTED = new Set([
  'session.created',
  'session.updated',
  'session.deleted',
  'session.status',
  'session.compacted',
  'session.error',
  'permission.replied',
  'question.replied',
  'question.rejected',
  'todo.updated',
]);

export async function Twinpet({ client, directory }: Host): Promise<Hooks> {
  const pet = new PetClient(TWINPET_HOME, 'opencode', { pid: String(process.pid) });
  const parts = new PartFilter();
  const requests = new PluginRequests(pet, client, directory);
  const orders = new PluginOrders(pet, client);

  return {
    async event({ event: { type, properties = {} } }) {
      if (REPORTED.has(type)) pet.tell({ type, properties, directory });
      const news = parts.newsIn(type, properties);
      if (news) pet.tell({ type, properties: news, directory });
      requests.take({ type, properties });
      orders.take({ type, properties });
    },
    async dispose() {
      requests.withdrawAll();
      orders.close();
      await pet.flush();
    },
  };
}
