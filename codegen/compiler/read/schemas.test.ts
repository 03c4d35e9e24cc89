import { expect, it } from 'vitest';
import { generate } from '../../generate.ts';
import { projectOf, refusalsOf, SMALL_PROJECT } from '../../testing/projects.ts';

const ALWAYS_THERE = 'An item cannot be optional, have a default or be ignored';

const REFUSED = [
  ["list('a', flag(), { maxItems: 0 })", 'A list must have room for a whole number of items'],
  ["list('a', flag('b', {}), { maxItems: 1 })", 'An item is a schema, or a field without a key'],
  [
    "list('a', list('', flag(), { maxItems: 1 }), { maxItems: 1 })",
    'A list cannot hold lists, but it can hold objects that do',
  ],
  ["list('a', number({ min: 0, max: 1, optional: true }), { maxItems: 1 })", ALWAYS_THERE],
  ["list('a', number({ min: 0, max: 1, outside: 'ignore' }), { maxItems: 1 })", ALWAYS_THERE],
  ["list('a', number({ min: 1, max: 0 }), { maxItems: 1 })", 'The range 1 to 0 is empty, or leaves out the default'],
  ["list('a', flag(), { maxItems: 16 })", 'The longest Case6 takes 103 bytes, but 99 is the limit'],
  ['flag()', 'A key may hold only letters, digits, `_` and `.`'],
  [
    "object('a', schema({ maxBytes: 99 }, { b: flag('b', {}) }))",
    'A schema inside another needs a constant and a type of its own',
  ],
  ["object('a', DEPTH8)", 'Objects and lists can be nested at most 8 deep'],
  ["list('a', DEPTH7, { maxItems: 1 })", 'Objects and lists can be nested at most 8 deep'],
];

const declared = (name, field) => `export const ${name.toUpperCase()} = schema({ maxBytes: 99 }, { a: ${field} });
export type ${name} = Values<typeof ${name.toUpperCase()}>;`;

it('refuses the lists and nested objects that no codec could serve, and no others', () => {
  const code = [
    "import { flag, list, number, object, schema, type Values } from '../runtime/schema.ts';",
    declared('Depth1', "flag('a', {})"),
    ...[2, 3, 4, 5, 6, 7, 8].map((depth) => declared(`Depth${depth}`, `object('a', DEPTH${depth - 1})`)),
    ...REFUSED.map(([field], index) => declared(`Case${index}`, field)),
  ];
  const refusals = refusalsOf(() => generate(projectOf({ ...SMALL_PROJECT, 'shared/spec/cases.ts': code.join('\n') })));
  expect(refusals.map(({ message }) => message.match(/: (.*) \[\w+\]\n/)[1])).toEqual(REFUSED.map(([, why]) => why));
});
