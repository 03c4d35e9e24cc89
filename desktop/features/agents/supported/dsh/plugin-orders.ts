// The part of the plugin that gives a session its next prompt, and stops its turn.
import type { Order } from '../../hooks/runtime/order.ts';
import type { OrderListener } from '../../hooks/runtime/order-listener.ts';
import type { PetClient } from '../../hooks/runtime/pet-client.ts';
import { type Agent, userMessage } from './plugin-host.ts';

export class PluginOrders {
  private readonly listener: OrderListener;
  /** By their sessions. */
  private readonly agents = new Map<string, Agent>();

  constructor(pet: PetClient) {
    this.listener = pet.listener(async (order) => this.obey(order));
  }

  add(agent: Agent): void {
    if (agent.session.header?.origin === 'subagent') return;
    this.agents.set(agent.session.id, agent);
    this.listener.add(agent.session.id);
  }

  remove(agent: Agent): void {
    const { id } = agent.session;
    // Another may have taken over its session.
    if (this.agents.get(id) !== agent) return;
    this.agents.delete(id);
    this.listener.remove(id);
  }

  close(): void {
    this.listener.serve([]);
  }

  private obey(order: Order): boolean {
    const agent = this.agents.get(order.session);
    if (order.kind === 'stop') agent?.cancel({ kind: 'user' });
    else agent?.followup(userMessage(order.text));
    return agent !== undefined;
  }
}
