import { beforeAll, describe, expect, it } from 'vitest';
import { generate } from '../generate.ts';
import { projectOf, refusalsOf, SMALL_PROJECT } from '../testing/projects.ts';

const RECORD = 'shared/protocol/released-wire.json';

const LEVEL = "a: number('a', { min: 0, max: 9 })";
const ON = "b: flag('b', { default: true })";
const BY_NAME = "a: choice('a', STATES, {})";
const BY_CODE = "a: choice('a', STATES, { codes: { idle: 0, sleep: 1 } })";
const LEVELS = "a: list('a', number({ min: 0, max: 9 }), { maxItems: 3 })";
const NESTED = "a: object('a', INNER)";

/** The fields as they were released, as they are now, and the breach. */
const BREAKS = {
  'a removed key': [`${LEVEL}, ${ON}`, LEVEL, 'the released key "b" is gone'],
  'a renamed key': [ON, ON.replace("'b'", "'c'"), 'the released key "b" is gone'],
  'another kind of value': [LEVEL, "a: flag('a', {})", 'the released key "a" was a number'],
  'a required key made optional': [LEVEL, LEVEL.replace('9', '9, optional: true'), 'the released key "a" was required'],
  'a lost default': [ON, "b: flag('b', {})", 'the released key "b" could be left out'],
  'other decimals': [LEVEL, LEVEL.replace('9', '9, decimals: 1'), 'the released key "a" had 0 decimals'],
  'a higher minimum': [LEVEL, LEVEL.replace('0', '1'), 'the released key "a" took 0 to 9'],
  'a lower maximum': [LEVEL, LEVEL.replace('9', '8'), 'the released key "a" took 0 to 9'],
  'an end to clamping': [LEVEL.replace('9', "9, outside: 'clamp'"), LEVEL, 'the released key "a" took any number'],
  'a shorter text': [
    "a: text('a', { maxBytes: 4 })",
    "a: text('a', { maxBytes: 3 })",
    'the released key "a" took 0 to 4',
  ],
  'a removed choice': [BY_NAME.replace('STATES', 'MOODS'), BY_NAME, 'the released key "a" wrote "sulk" as "sulk"'],
  'another code': [BY_CODE, BY_CODE.replace('1', '2'), 'the released key "a" wrote "sleep" as 1'],
  'codes in place of names': [BY_NAME, BY_CODE, 'the released key "a" wrote "idle" as "idle"'],
  'fewer items': [LEVELS, LEVELS.replace('3', '2'), 'the released key "a" took 3 items'],
  'a narrower item': [LEVELS, LEVELS.replace('9', '8'), 'the released key "a" had an item that took 0 to 9'],
  'another kind of item': [
    "a: list('a', INNER, { maxItems: 3 })",
    LEVELS,
    'the released key "a" had an item that was an object',
  ],
  'another nested schema': [NESTED, NESTED.replace('INNER', 'OTHER'), 'the released key "a" held the schema Inner'],
  'a new required key': [LEVEL, `${LEVEL}, b: flag('b', {})`, 'older senders leave out "b"'],
  'swapped keys': [`${LEVEL}, ${ON}`, `${ON}, ${LEVEL}`, '"a" has moved; new keys go last'],
  'a new key in front': [LEVEL, `${ON}, ${LEVEL}`, '"a" has moved; new keys go last'],
};

const ADDITIONS = {
  'an optional key': [LEVEL, `${LEVEL}, b: flag('b', { optional: true })`],
  'a key with a default': [LEVEL, `${LEVEL}, ${ON}`],
  'a wider range': [LEVEL, "a: number('a', { min: -1, max: 10 })"],
  clamping: [LEVEL, LEVEL.replace('9', "5, outside: 'clamp'")],
  'a longer text': ["a: text('a', { maxBytes: 4 })", "a: text('a', { maxBytes: 5 })"],
  'more and wider items': [LEVELS, LEVELS.replace('3', '4').replace('9', '10')],
  'a list that is empty by default': [ON, `${ON}, ${LEVELS.replace('3', '3, default: []')}`],
  'an optional object': [ON, `${ON}, a: object('a', INNER, { optional: true })`],
  'a new choice': [BY_NAME, BY_NAME.replace('STATES', 'MOODS')],
  'a renamed member': [LEVEL, LEVEL.replace('a:', 'level:')],
  'another default': [ON, ON.replace('true', 'false')],
};

const NESTED_SCHEMAS = `export const INNER = schema({ maxBytes: 99 }, { ${ON} });
export type Inner = Values<typeof INNER>;
export const OTHER = schema({ maxBytes: 99 }, { ${ON} });
export type Other = Values<typeof OTHER>;`;

/** The schemas are called Packet0, Packet1 and so on. */
function projectWith(fieldsOfEach, record) {
  const schemas = fieldsOfEach.map(
    (fields, index) => `export const PACKET${index} = schema({ maxBytes: 99 }, { ${fields} });
export type Packet${index} = Values<typeof PACKET${index}>;`,
  );
  const packets = `import { choice, flag, list, number, object, schema, text, type Values } from '../runtime/schema.ts';
import { STATES } from './states.ts';
export const MOODS = ['sulk', 'idle', 'sleep'] as const;
export type Mood = (typeof MOODS)[number];
${/INNER|OTHER/.test(fieldsOfEach.join()) ? NESTED_SCHEMAS : ''}
${schemas.join('\n')}`;
  return projectOf({ ...SMALL_PROJECT, 'shared/spec/packets.ts': packets, ...(record && { [RECORD]: record }) });
}

const release = (root) => generate(root, { release: true }).get(RECORD);
const reasonOf = ({ message }) => message.match(/: (.*) \[wire\]\n/)[1];

describe('after a release', () => {
  const changes = Object.entries({ ...BREAKS, ...ADDITIONS });
  let reasons;

  beforeAll(() => {
    const record = release(projectWith(changes.map(([, [before]]) => before)));
    const root = projectWith(
      changes.map(([, [, after]]) => after),
      record,
    );
    reasons = refusalsOf(() => generate(root)).map(reasonOf);
  });

  for (const [index, [title, [, , breach]]] of changes.entries()) {
    it(`${breach ? 'refuses' : 'allows'} ${title}`, () => {
      const prefix = `In Packet${index}, `;
      expect(reasons.filter((reason) => reason.startsWith(prefix))).toEqual(breach ? [prefix + breach] : []);
    });
  }
});

describe('the record', () => {
  const OF_LEVEL = `{
  "Packet0": [
    {"key":"a","kind":"number","required":true,"decimals":0,"range":[0,9]}
  ]
}
`;

  it('is written by a release, and by nothing else', () => {
    const root = projectWith([LEVEL]);
    expect(release(root)).toBe(OF_LEVEL);
    expect(generate(root).has(RECORD)).toBe(false);
  });

  it('takes in new keys and new schemas', () => {
    const record = JSON.parse(release(projectWith([`${LEVEL}, ${ON}`, BY_NAME], OF_LEVEL)));
    expect(Object.values(record).map((promises) => promises.map(({ key }) => key))).toEqual([['a', 'b'], ['a']]);
  });

  it('cannot be rid of a schema by another release', () => {
    expect(refusalsOf(() => release(projectWith([], OF_LEVEL))).map(reasonOf)).toEqual([
      'The released schema Packet0 is gone',
    ]);
  });

  it('is named when it is damaged', () => {
    expect(() => generate(projectWith([LEVEL], '<<<<<<< HEAD'))).toThrow(`${RECORD} is damaged`);
  });
});
