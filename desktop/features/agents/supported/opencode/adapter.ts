import { cardFor, listOf } from '../../approvals/card-for.ts';
import { idOf, record, text, tickedIn } from '../../signals/raw.ts';
import type { Card, Raw, Report, Signal } from '../../signals/signal.ts';

function textsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.map(String) : [];
}

function cardOf({ permission, patterns, always, metadata }: Raw): Card | undefined {
  const tool = text(permission);
  const [first, ...others] = textsIn(patterns);
  const card = tool && cardFor(tool, metadata ?? {}, first ?? '');
  if (!card || !(first || card.fields)) return undefined;
  // Their labels have a space, which no key of the input's has without quotes.
  const fields = [...others.map((pattern) => `and also: ${pattern}`), ...(card.fields ?? [])];
  // OpenCode keeps such a rule in memory, until it is closed.
  const rule = listOf(textsIn(always).map((pattern) => `${tool}(${pattern})`));
  return { ...card, fields, rule: rule ? `${rule}, until OpenCode closes` : undefined };
}

function signalsOf(type: unknown, properties: Raw): Signal[] {
  switch (type) {
    case 'session.created':
      return [{ kind: 'session-start' }];
    case 'session.deleted':
      return [{ kind: 'session-end' }];
    case 'session.compacted':
      return [{ kind: 'session-resume' }];
    case 'session.status': {
      const status = record(properties.status).type;
      if (status === 'idle') return [{ kind: 'turn-end', outcome: 'done', mayBeIdle: true }];
      return status === 'busy' ? [{ kind: 'busy' }] : [];
    }
    case 'session.idle':
      return [{ kind: 'turn-end', outcome: 'done', mayBeIdle: true }];
    case 'session.error': {
      const { name } = record(properties.error);
      // An overflow is usually followed by compaction, and the turn goes on.
      if (name === 'ContextOverflowError') return [{ kind: 'trouble' }];
      return [{ kind: 'turn-end', outcome: name === 'MessageAbortedError' ? 'cancelled' : 'failed' }];
    }
    case 'permission.asked':
      return [{ kind: 'request', id: idOf(properties.id), card: cardOf(properties) }];
    case 'question.asked':
      return [{ kind: 'request', id: idOf(properties.id) }];
    case 'permission.replied':
    case 'question.replied':
    case 'question.rejected':
      return [{ kind: 'request-settled', id: idOf(properties.requestID) ?? '' }];
    case 'todo.updated':
      return [tickedIn(properties.todos)];
    default:
      return [];
  }
}

export function read(raw: Raw): Report | undefined {
  const properties = record(raw.properties);
  const info = record(properties.info);
  const session = idOf(properties.sessionID ?? info.id);
  if (!session) return undefined;
  // A message's `info` has a `parentID` too, which names another message.
  const parent = text(raw.type)?.startsWith('session.') ? idOf(info.parentID) : undefined;
  const folder = text(info.directory) ?? text(raw.directory);
  return { session, parent, folder, signals: signalsOf(raw.type, properties) };
}
