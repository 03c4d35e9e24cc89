// The types of prelude.ts, each spelt as in TypeScript, and what they are made of.
import { OWN } from '../code.ts';

export type Type = string;

/** Each program has a class of its own, with at least the fields below. */
export const THING = `Thing${OWN}`;
export const BYTES = 'Sized<Uint8Array, 4>';
export const SHORTS = 'Sized<Int16Array, 4>';
export const TABLE = 'readonly number[]';
export const SHOWN_BYTES = 'Readonly<Uint8Array>';
export const RECORD = 'Record<Side, Point>';

export const SIDES = ["'left'", "'right'", "'up high'"];
export const PLAIN = ['number', 'boolean', 'string', 'Side'];
export const TEXTS = ['Text<6>', 'Text<11>', 'Text<number>'];
export const ARRAYS = [BYTES, SHORTS, 'Uint8Array'];
export const MAY_BE_MISSING = [...PLAIN, 'Point', 'Item', 'Text<6>'];

export const ITEM_OF: Record<Type, Type> = {
  'List<Point, 3>': 'Point',
  'List<Point, number>': 'Point',
  'List<Item, 2>': 'Item',
  'List<number, 3>': 'number',
  'List<string, 2>': 'string',
};
export const LISTS = Object.keys(ITEM_OF);

/** The types that only a parameter has, and what may be passed for each. */
export const PASSED_AS: Record<Type, Type[]> = {
  'Text<number>': TEXTS,
  'List<Point, number>': ['List<Point, 3>', 'List<Point, number>'],
  Uint8Array: [BYTES, 'Uint8Array'],
};

export const optional = (type: Type): Type => `${type} | undefined`;
export const heldBy = (type: Type): Type => type.replace(' | undefined', '');
export const isOptional = (type: Type): boolean => type !== heldBy(type);
export const isPlain = (type: Type): boolean => PLAIN.includes(heldBy(type));

export const isTable = (type: Type): boolean => type === TABLE || type === SHOWN_BYTES;

export const MEMBERS: Record<Type, Record<string, Type>> = {
  Point: { x: 'number', y: 'number' },
  Item: {
    at: 'Point',
    text: 'Text<6>',
    name: 'string',
    side: 'Side',
    goal: optional('Point'),
    memo: optional('Text<6>'),
    count: optional('number'),
    flag: optional('boolean'),
    nick: optional('string'),
    lean: optional('Side'),
  },
  Box: {
    int: 'number',
    bool: 'boolean',
    item: 'Item',
    spare: optional('Item'),
    line: 'Text<11>',
    order: 'Order',
    ends: RECORD,
    points: 'List<Point, 3>',
    items: 'List<Item, 2>',
    numbers: 'List<number, 3>',
    names: 'List<string, 2>',
    bytes: BYTES,
    shorts: SHORTS,
  },
  [RECORD]: { left: 'Point', right: 'Point' },
  [THING]: { size: 'number', at: 'Point', text: 'Text<6>', item: 'Item', goal: optional('Point') },
};

/** The types of objects, with those that are most worth sharing several times over. */
export const OBJECTS = [
  ...['Point', 'Point', 'Point', 'Item', 'Item', 'Item', 'Text<6>', 'Text<6>', 'Box', THING],
  ...Object.values(MEMBERS.Box).filter((type) => !isPlain(type) && !isOptional(type)),
];

/** A part and what may hold it. Each program keeps mostly to one of these, so that its names and its changes meet. */
export const THEMES = [
  ['Point', 'Item'],
  ['Point', 'Item', optional('Point'), optional('Item')],
  ['Point', 'Order', RECORD, 'Box'],
  ['Point', 'List<Point, 3>', optional('Point')],
  ['Point', 'Item', 'List<Item, 2>', optional('Point')],
  ['Text<6>', 'Item', 'string'],
  ['Text<6>', 'Item', 'Order', optional('Text<6>'), 'string'],
  ['Text<6>', 'List<Item, 2>', 'List<string, 2>', optional('string'), 'string'],
  ['Text<11>', 'Box', 'string'],
  [BYTES, SHORTS, SHOWN_BYTES, 'Box'],
  [SHOWN_BYTES, 'Text<6>', 'Item'],
];

/** Whether a value of one type is, or always has a part that is, of the other. */
export function leadsTo(whole: Type, part: Type): boolean {
  const parts = whole in ITEM_OF ? [ITEM_OF[whole]] : Object.values(MEMBERS[whole] ?? {});
  return whole === part || parts.some((each) => leadsTo(each, part));
}
