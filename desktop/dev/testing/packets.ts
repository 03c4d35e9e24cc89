// Packets that are right, nearly right and plain wrong, for comparing decoders.
import fc from 'fast-check';
import { longestBytesOf, MAX_JSON_BYTES } from '../../../shared/runtime/json.ts';
import type { Field } from '../../../shared/runtime/schema.ts';
import { REFUSED, readField } from '../../base/wire/field.ts';

export const EXAMPLE_BEACON = '{"s":0,"f":1,"m":"COMPANION","x":0.50,"y":0.80,"d":0,"w":5,"t":22.3}';

const numberText = fc.stringMatching(/^-?(0|[1-9]\d{0,5})(\.\d{1,6})?([eE][+-]?\d)?$/);
const escapedText = fc
  .array(
    fc.constantFrom(
      'a',
      'é',
      '猫',
      '🦞',
      '\\n',
      '\\"',
      '\\\\',
      '\\/',
      '\\u0001',
      '\\u00E9',
      '\\ud83e',
      '\\udd9e',
      '[',
      '}',
    ),
  )
  .map((parts) => `"${parts.join('')}"`);
const nested = fc
  .integer({ min: 1, max: 10 })
  .map((depth) => `${'[{"a":'.repeat(depth >> 1)}${depth % 2 ? '[]' : '0'}${'}]'.repeat(depth >> 1)}`);
const anyValue = fc.oneof(
  numberText,
  escapedText,
  nested,
  fc.json({ maxDepth: 2 }).filter((json) => !/^[-\d]/.test(json)),
);

function rightValue(field: Field): fc.Arbitrary<string> {
  switch (field.kind) {
    case 'flag':
      return fc.boolean().map(String);
    case 'text':
      return escapedText.filter((text) => readField(JSON.parse(text), field) !== REFUSED);
    case 'choice':
      return fc.constantFrom(...field.choices).map((word) => JSON.stringify(field.codes?.[word] ?? word));
    case 'number':
      return fc.integer(field).map((value) => `${value}e-${field.decimals ?? 0}`);
    case 'list':
      return fc.array(rightValue(field.item), { maxLength: field.maxItems }).map((items) => `[${items.join(',')}]`);
    case 'object':
      return rightMembers(field.fields).map((members) => `{${members.join(',')}}`);
  }
}

function rightMembers(fields: readonly Field[]): fc.Arbitrary<string[]> {
  return fc.tuple(...fields.map((field) => rightValue(field).map((value) => `"${field.key}":${value}`)));
}

/** Empty, full or overfull, or with one item that may be wrong. */
function edgeList({ item, maxItems }: Field & { kind: 'list' }): fc.Arbitrary<string> {
  const repeated = fc
    .tuple(fc.constantFrom(0, maxItems, maxItems + 1), rightValue(item))
    .map(([count, value]) => Array<string>(count).fill(value));
  const mixed = fc
    .tuple(
      fc.array(rightValue(item), { maxLength: maxItems - 1 }),
      fc.nat(),
      fc.oneof(edgeValue(item), edgeValue(item), anyValue, fc.constant('null')),
    )
    .map(([items, at, odd]) => items.toSpliced(at % (items.length + 1), 0, odd));
  return fc.oneof(repeated, mixed, mixed).map((items) => `[ ${items.join(' , ')}\n]`);
}

/** At either end of what the field takes, or just past it. */
function edgeValue(field: Field): fc.Arbitrary<string> {
  if (field.kind === 'list') return edgeList(field);
  if (field.kind === 'object') return objectText(field.fields);
  if (field.kind === 'number') {
    const ends = [field.min - 1, field.min, field.max, field.max + 1];
    return fc.constantFrom(...ends.map((value) => `${value}e-${field.decimals ?? 0}`));
  }
  if (field.kind !== 'text') return fc.constantFrom('null', '"unheard-of"', '99');
  const full = (sign: string): string => `"${sign.repeat(field.maxBytes)}"`;
  return fc.oneof(fc.constantFrom(full('a'), full('\\u0001'), `"é${'a'.repeat(field.maxBytes - 1)}"`), escapedText);
}

function objectText(fields: readonly Field[]): fc.Arbitrary<string> {
  const escapedKey = (key: string): string => `\\u00${key.charCodeAt(0).toString(16)}${key.slice(1)}`;
  const keys = fields.flatMap(({ key }) => [key, escapedKey(key)]);
  const odd = fc.tuple(fc.constantFrom(...keys, 'type', 'h', '', '__proto__'), anyValue);
  const edges = fc.oneof(...fields.map((field) => fc.tuple(fc.constant(field.key), edgeValue(field))));
  const stray = fc.oneof(odd, edges).map(([key, value]) => `"${key}" : ${value}`);
  return fc
    .tuple(rightMembers(fields), fc.nat(fields.length * 3), fc.array(stray, { maxLength: 2 }))
    .map(([members, omitted, strays]) => `{${[...members.filter((_, at) => at !== omitted), ...strays].join(',')}}`);
}

/** One that has every key, and the same each time. */
export function rightPacketFor(fields: readonly Field[]): string {
  return `{${fc.sample(rightMembers(fields), { numRuns: 1, seed: 1 })[0].join(',')}}`;
}

export function packetsFor(fields: readonly Field[]): fc.Arbitrary<Uint8Array> {
  const limit = Math.max(MAX_JSON_BYTES, longestBytesOf(fields));
  const whole = fc
    .tuple(fc.constantFrom('', '', '\n', '\ufeff'), objectText(fields))
    .map(([edge, text]) => Buffer.from(`${edge}${text}\r\n`));
  const cut = fc.tuple(whole, fc.nat()).map(([bytes, at]) => bytes.subarray(0, at % bytes.length));
  const signs = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('{}[]",:\\.-+ ')));
  const damaged = fc.tuple(whole, fc.nat(), signs).map(([bytes, at, sign]) => bytes.with(at % bytes.length, sign));
  const padded = fc
    .tuple(whole, fc.integer({ min: -1, max: 1 }))
    .map(([bytes, over]) => Buffer.concat([bytes, Buffer.alloc(limit + 1, ' ')], limit + over));
  return fc.oneof(whole, whole, cut, damaged, damaged, padded, fc.uint8Array());
}
