import { SyntaxKind } from 'ts-morph';
import type { MessageRow } from '../../shared/runtime/messages.ts';
import type { SchemaStruct } from '../compiler/model.ts';
import { commentOn } from '../compiler/read/comments.ts';
import type { Sources } from '../compiler/read/project.ts';
import { type Place, placeOf, refuse } from '../compiler/refusal.ts';

const TABLE_MODULE = 'protocol/message-table';

export interface Message extends Omit<MessageRow, 'schemas'> {
  kind: string;
  schemas: SchemaStruct[];
  comment: string[];
  place: Place;
}

export function sentBy(end: 'desktop' | 'device', messages: Message[]): Message[] {
  return messages.filter(({ sender }) => sender === end || sender === 'either');
}

/** The rows of the table of messages, if the project has one. */
export function readMessages(sources: Sources, all: SchemaStruct[]): Message[] {
  const file = sources.files.find((each) => sources.pathOf(each) === TABLE_MODULE);
  if (!file) return [];
  const rows = sources.exported(TABLE_MODULE, 'MESSAGES') as Record<string, MessageRow>;
  const table = file.getVariableDeclarationOrThrow('MESSAGES');
  const literal = table.getFirstDescendantByKindOrThrow(SyntaxKind.ObjectLiteralExpression);
  const envelope = all.filter(({ name }) => name === 'Envelope');

  return Object.entries(rows).map(([kind, row]) => {
    const node = literal.getProperty(kind) ?? refuse('syntax', literal, `The row "${kind}" must be written out`);
    const schemas = row.schemas.map(
      ({ fields }) =>
        all.find(({ members: [first] }) => first.field === fields[first.name]) ??
        refuse('annotation', node, 'Each schema of a message needs a constant and a type of its own'),
    );
    const keys = [...envelope, ...schemas].flatMap(({ members }) => members.map(({ field }) => field.key));
    const repeated = keys.find((key, index) => keys.indexOf(key) < index);
    if (repeated) refuse('schema', node, `A "${kind}" would hold the key "${repeated}" twice`);
    return { ...row, kind, schemas, comment: commentOn(node).comment, place: placeOf(node) };
  });
}
