// The desktop's side of the table of messages. desktop/device/link/messages.ts is its runtime.
import { codecFileName } from '../typescript/codec.ts';
import { docComment, NOTICE } from '../typescript/words.ts';
import { type Message, sentBy } from './read.ts';

function recordsOf(end: 'desktop' | 'device', messages: Message[]): string {
  const lines = sentBy(end, messages).map(({ kind, schemas, partial, comment }) => {
    const types = schemas.map(({ name }) => (end === 'desktop' ? `Only<${name}>` : name));
    if (partial && end === 'device') types.splice(-1, 1, 'Record<string, unknown>');
    return `${docComment(comment, '  ')}  ${kind}: [${types.join(', ')}];`;
  });
  return lines.join('\n');
}

export function typescriptMessages(messages: Message[]): string {
  const used = [...new Set(messages.flatMap(({ schemas }) => schemas))];
  const members = new Set(used.flatMap(({ members }) => members.map(({ name }) => `'${name}'`)));
  const rows = messages.map(({ kind, sender, delivery, schemas, partial = false }) => {
    const names = schemas.map(({ name }) => `'${name}'`).join(', ');
    return `  ${kind}: { sender: '${sender}', delivery: '${delivery}', schemas: [${names}], partial: ${partial} },`;
  });
  return `${NOTICE}
${used.map((schema) => `import type { ${schema.name} } from './${codecFileName(schema)}';`).join('\n')}

type Member =
  | ${[...members].join('\n  | ')};

/** Without this, a record of another schema would pass if it had these members and more. */
type Only<T> = T & { [Other in Exclude<Member, keyof T>]?: never };

export interface FromDesktop {
${recordsOf('desktop', messages)}
}

export interface FromDevice {
${recordsOf('device', messages)}
}

export const MESSAGES = {
${rows.join('\n')}
} as const;
`;
}
