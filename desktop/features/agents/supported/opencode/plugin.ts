// A plugin for OpenCode 1.x, which calls every export. The types are the part of @opencode-ai/plugin that it uses.
import { answerIn, PetClient } from '../../hooks/runtime/pet-client.ts';

/** The installer puts this at the top of its copy. */
declare const TWINPET_HOME: string;

interface BusEvent {
  type: string;
  properties: {
    id?: string;
    sessionID?: string;
    requestID?: string;
  };
}

interface Host {
  directory: string;
  client: {
    postSessionIdPermissionsPermissionId(options: {
      path: { id: string; permissionID: string };
      body: { response: 'once' | 'always' | 'reject' };
    }): Promise<unknown>;
  };
}

interface Hooks {
  event(input: { event: BusEvent }): Promise<void>;
  dispose(): Promise<void>;
}

const REPORTED = new Set([
  'session.created',
  'session.deleted',
  'session.status',
  'session.compacted',
  'session.error',
  'permission.replied',
  'question.asked',
  'question.replied',
  'question.rejected',
  'todo.updated',
]);
const RESPONSES = { allow: 'once', always: 'always', deny: 'reject' } as const;

export async function Twinpet({ client, directory }: Host): Promise<Hooks> {
  const pet = new PetClient(TWINPET_HOME, 'opencode', { pid: String(process.pid) });
  const questions = new Map<string | undefined, AbortController>();

  async function ask({ type, properties }: BusEvent): Promise<void> {
    const { id = '', sessionID = '' } = properties;
    const question = new AbortController();
    questions.set(id, question);
    const answer = answerIn(await pet.ask({ type, properties, directory }, question));
    if (!questions.delete(id) || !answer) return;
    await client.postSessionIdPermissionsPermissionId({
      path: { id: sessionID, permissionID: id },
      body: { response: RESPONSES[answer] },
    });
  }

  return {
    async event({ event: { type, properties = {} } }) {
      if (type === 'permission.asked') ask({ type, properties }).catch(() => {});
      if (REPORTED.has(type)) pet.tell({ type, properties, directory });
      if (type !== 'permission.replied') return;
      questions.get(properties.requestID)?.abort();
      questions.delete(properties.requestID);
    },
    async dispose() {
      for (const question of questions.values()) question.abort();
      await pet.flush();
    },
  };
}
