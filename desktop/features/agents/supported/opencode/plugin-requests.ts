// The part of the plugin that puts OpenCode's permissions and questions to the pet.
import { type Decision, decisionIn, TAKES_ALL_DECISIONS } from '../../hooks/runtime/decision.ts';
import type { PetClient } from '../../hooks/runtime/pet-client.ts';

export interface BusEvent {
  type: string;
  properties: { id?: string; sessionID?: string; requestID?: string };
}

export interface AnsweringClient {
  postSessionIdPermissionsPermissionId(options: {
    path: { id: string; permissionID: string };
    body: { response: 'once' | 'always' | 'reject' };
  }): Promise<unknown>;
  session: { abort(options: { path: { id: string } }): Promise<unknown> };
  /** The client that a plugin is given has no methods for the newer routes. This is what its methods call. */
  _client: { post(options: { url: string; path: { id: string }; body?: object }): Promise<unknown> };
}

const ASKED = new Set(['permission.asked', 'question.asked']);
const SETTLED = new Set(['permission.replied', 'question.replied', 'question.rejected']);
const RESPONSES = { allow: 'once', always: 'always', deny: 'reject' } as const;

export class PluginRequests {
  private readonly open = new Map<string | undefined, AbortController>();

  constructor(
    private readonly pet: PetClient,
    private readonly client: AnsweringClient,
    private readonly directory: string,
  ) {}

  take(event: BusEvent): void {
    if (ASKED.has(event.type)) this.ask(event).catch(() => {});
    if (!SETTLED.has(event.type)) return;
    this.open.get(event.properties.requestID)?.abort();
    this.open.delete(event.properties.requestID);
  }

  withdrawAll(): void {
    for (const question of this.open.values()) question.abort();
  }

  private async ask(event: BusEvent): Promise<void> {
    const { id, sessionID = '' } = event.properties;
    const question = new AbortController();
    this.open.set(id, question);
    const text = await this.pet.ask({ ...event, directory: this.directory, ...TAKES_ALL_DECISIONS }, question);
    const decision = this.open.delete(id) && decisionIn<string[][]>(text);
    if (!decision) return;
    await this.answer(event, decision);
    if (decision.answer === 'deny' && decision.stops) await this.client.session.abort({ path: { id: sessionID } });
  }

  private answer({ type, properties }: BusEvent, decision: Decision<string[][]>): Promise<unknown> {
    const { id = '', sessionID = '' } = properties;
    const post = (url: string, body?: object): Promise<unknown> =>
      this.client._client.post({ url, path: { id }, body });
    if (decision.answer === 'choose') return post('/question/{id}/reply', { answers: decision.answers });
    if (type === 'question.asked') return post('/question/{id}/reject');
    if (decision.answer === 'deny' && decision.reason)
      return post('/permission/{id}/reply', { reply: 'reject', message: decision.reason });
    return this.client.postSessionIdPermissionsPermissionId({
      path: { id: sessionID, permissionID: id },
      body: { response: RESPONSES[decision.answer] },
    });
  }
}
