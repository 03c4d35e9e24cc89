// The part of DeepSeek Harness's declarations that the plugin uses, and the forms in which it talks to each side.
import { randomUUID } from 'node:crypto';

export interface Session {
  id: string;
  header?: { cwd?: string; origin?: 'subagent'; parentSession?: string };
}

interface UserMessage {
  id: string;
  role: 'user';
  content: { type: 'text'; text: string }[];
  source: { kind: 'user' };
}

export interface Agent {
  session: Session;
  /** The model reads it at its next step. */
  steer(message: UserMessage): void;
  /** It begins the next turn. */
  followup(message: UserMessage): void;
  cancel(cause: { kind: 'user' }): void;
}

export function userMessage(text: string): UserMessage {
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } };
}

/** An event for the pet. */
export function message(type: string, session: Session | undefined, data: object = {}): object {
  const parentId = session?.header?.origin === 'subagent' ? session.header.parentSession : undefined;
  return { type, sessionId: session?.id, cwd: session?.header?.cwd, parentId, data };
}
