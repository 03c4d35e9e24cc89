import { expect, it } from 'vitest';
import { generate } from '../generate.ts';
import { projectOf, refusalsOf, SMALL_PROJECT } from '../testing/projects.ts';

const RECORD = 'shared/protocol/released-wire.json';
const ROW = "{ sender: 'desktop', delivery: 'numbered', schemas: [LEVEL] }";

/** By its kind, what each released row has become, and the breach. */
const CHANGES = {
  removed: [undefined, 'is gone'],
  reversed: [ROW.replace('desktop', 'device'), 'had the sender "desktop"'],
  unnumbered: [ROW.replace('numbered', 'unnumbered'), 'was numbered'],
  swapped: [ROW.replace('LEVEL', 'EXTRA'), 'held a Level'],
  demanding: [ROW.replace('LEVEL', 'LEVEL, NEEDED'), 'held no Needed, which has a required key'],
  extended: [ROW.replace('LEVEL', 'EXTRA, LEVEL')],
  untouched: [ROW],
};

function projectWith(rows, more) {
  const table = `import { kindsOf, messageTable } from '../runtime/messages.ts';
import { flag, schema, type Values } from '../runtime/schema.ts';
export const LEVEL = schema({ maxBytes: 99 }, { a: flag('a', {}) });
export type Level = Values<typeof LEVEL>;
export const NEEDED = schema({ maxBytes: 99 }, { b: flag('b', {}) });
export type Needed = Values<typeof NEEDED>;
export const EXTRA = schema({ maxBytes: 99 }, { c: flag('c', { optional: true }) });
export type Extra = Values<typeof EXTRA>;
export const MESSAGES = messageTable({ ${rows.map(([kind, row]) => `${kind}: ${row}`)} });
export const MESSAGE_KINDS = kindsOf(MESSAGES);
export type MessageKind = (typeof MESSAGE_KINDS)[number];`;
  return projectOf({ ...SMALL_PROJECT, 'shared/protocol/message-table.ts': table, ...more });
}

it('a released message keeps its sender, its delivery and its schemas, but others may join it', () => {
  const changes = Object.entries(CHANGES).map(([kind, change]) => [kind, ...change]);
  const record = generate(projectWith(changes.map(([kind]) => [kind, ROW])), { release: true }).get(RECORD);
  const root = projectWith([['added', ROW], ...changes.filter(([, row]) => row)], { [RECORD]: record });
  expect(refusalsOf(() => generate(root)).map(({ message }) => message.match(/: (.*) \[wire\]\n/)[1])).toEqual(
    changes.flatMap(([kind, , breach]) => (breach ? `The released message "${kind}" ${breach}` : [])),
  );
});

it('a message whose schemas share a key is refused', () => {
  const root = projectWith([['double', ROW.replace('LEVEL', 'LEVEL, LEVEL')]]);
  expect(() => generate(root)).toThrow('A "double" would hold the key "a" twice');
});
