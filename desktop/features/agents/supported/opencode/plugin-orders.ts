// The part of the plugin that gives a session its next prompt, and stops its turn.
import type { Order } from '../../hooks/runtime/order.ts';
import type { OrderListener } from '../../hooks/runtime/order-listener.ts';
import type { PetClient } from '../../hooks/runtime/pet-client.ts';

/** What a prompt is sent with. Left out, these would be the defaults, and a session that only plans would start to edit. */
interface Choices {
  agent?: string;
  model?: object;
  variant?: string;
}

export interface SessionEvent {
  type: string;
  properties: { sessionID?: string; info?: Choices & { role?: string } };
}

export interface SteeringClient {
  session: {
    promptAsync(options: { path: { id: string }; body: Choices & { parts: object[] } }): Promise<{ error?: unknown }>;
    abort(options: { path: { id: string } }): Promise<{ error?: unknown }>;
  };
}

export class PluginOrders {
  private readonly listener: OrderListener;
  /** Of each session's last prompt. */
  private readonly choices = new Map<string, Choices>();

  constructor(
    pet: PetClient,
    private readonly client: SteeringClient,
  ) {
    this.listener = pet.listener((order) => this.obey(order));
  }

  take({ type, properties: { sessionID, info } }: SessionEvent): void {
    if (!sessionID) return;
    if (type === 'message.updated' && info?.role === 'user') {
      this.choices.set(sessionID, { agent: info.agent, model: info.model, variant: info.variant });
      this.listener.add(sessionID);
    } else if (type === 'session.deleted') {
      this.choices.delete(sessionID);
      this.listener.remove(sessionID);
    }
  }

  close(): void {
    this.listener.serve([]);
  }

  private async obey(order: Order): Promise<boolean> {
    const path = { id: order.session };
    if (order.kind === 'stop') return !(await this.client.session.abort({ path })).error;
    const body = { ...this.choices.get(order.session), parts: [{ type: 'text', text: order.text }] };
    return !(await this.client.session.promptAsync({ path, body })).error;
  }
}
