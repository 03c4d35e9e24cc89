// Holds the schemas to the record of what has been released, so that no change strands a flashed device or a stored file.
import type { Field } from '../../shared/runtime/schema.ts';
import { isRequiredField, type SchemaMember, type SchemaStruct, valueTypeOf } from '../compiler/model.ts';
import type { Sources } from '../compiler/read/project.ts';
import { placeOf, type Refusal } from '../compiler/refusal.ts';
import { readText } from '../sources.ts';
import { refusalBy } from './rules.ts';

export const RELEASED_WIRE_FILE = 'shared/protocol/released-wire.json';
export const RECORD_PLACE = { file: RELEASED_WIRE_FILE, line: 1, column: 1, code: '{' };

/** What the other end may rely on of one value. */
interface PromisedValue {
  kind: string;
  decimals?: number;
  /** Left out for a number that is clamped, since any value of it is read. */
  range?: [number, number];
  /** How each choice is written. */
  choices?: Record<string, number | string>;
  maxItems?: number;
  item?: PromisedValue;
  /** Of a nested object. That schema's own record holds its keys. */
  schema?: string;
}

interface Promised extends PromisedValue {
  key: string;
  required: boolean;
}

export type ReleasedWire = Record<string, Promised[]>;

export interface ReleasedMessage {
  kind: string;
  sender: string;
  delivery: string;
  schemas: string[];
}

function promisedValueOf(field: Field, member: SchemaMember): PromisedValue {
  const base = { kind: field.kind };
  switch (field.kind) {
    case 'flag':
      return base;
    case 'text':
      return { ...base, range: [0, field.maxBytes] };
    case 'number':
      return {
        ...base,
        decimals: field.decimals ?? 0,
        range: field.outside === 'clamp' ? undefined : [field.min, field.max],
      };
    case 'choice':
      return {
        ...base,
        choices: Object.fromEntries(field.choices.map((word) => [word, field.codes?.[word] ?? word])),
      };
    case 'list':
      return { ...base, maxItems: field.maxItems, item: promisedValueOf(field.item, member) };
    case 'object': {
      const type = valueTypeOf(member);
      return { ...base, schema: type.kind === 'struct' ? type.declaration.name : undefined };
    }
  }
}

function promiseOf(member: SchemaMember): Promised {
  const { field } = member;
  const { kind, ...rest } = promisedValueOf(field, member);
  return { key: field.key, kind, required: isRequiredField(field), ...rest };
}

export function releasedWireText(schemas: SchemaStruct[], messages: ReleasedMessage[]): string {
  const block = (name: string, items: object[]): string =>
    `  "${name}": [\n${items.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`;
  const blocks = schemas.map(({ name, members }) => block(name, members.map(promiseOf)));
  if (messages.length > 0) blocks.push(block('messages', messages));
  return `{\n${blocks.join(',\n')}\n}\n`;
}

function breachOfValue(old: PromisedValue, now: PromisedValue): string | undefined {
  if (now.kind !== old.kind) return `was ${old.kind === 'object' ? 'an' : 'a'} ${old.kind}`;
  if (now.schema !== old.schema) return `held the schema ${old.schema}`;
  if ((now.maxItems ?? 0) < (old.maxItems ?? 0)) return `took ${old.maxItems} items`;
  const ofItem = old.item && now.item && breachOfValue(old.item, now.item);
  if (ofItem) return `had an item that ${ofItem}`;
  if (now.decimals !== old.decimals) return `had ${old.decimals} decimals`;
  const isNarrower = now.range && (!old.range || now.range[0] > old.range[0] || now.range[1] < old.range[1]);
  if (isNarrower) return old.range ? `took ${old.range[0]} to ${old.range[1]}` : 'took any number';
  const lost = Object.entries(old.choices ?? {}).find(([word, code]) => now.choices?.[word] !== code);
  return lost && `wrote "${lost[0]}" as ${JSON.stringify(lost[1])}`;
}

function breachOf(old: Promised, now: Promised | undefined): string | undefined {
  if (!now) return 'is gone';
  if (now.required === old.required) return breachOfValue(old, now);
  return old.required ? 'was required' : 'could be left out';
}

function breachesOf(released: Promised[], current: Promised[]): string[] {
  const isReleased = ({ key }: Promised): boolean => released.some((old) => old.key === key);
  const changed = released.flatMap((old) => {
    const now = current.find(({ key }) => key === old.key);
    const breach = breachOf(old, now);
    return breach ? [`the released key "${old.key}" ${breach}`] : [];
  });
  const demanded = current
    .filter((now) => now.required && !isReleased(now))
    .map(({ key }) => `older senders leave out "${key}"`);
  const moved = released.find(({ key }, index) => current[index]?.key !== key);
  const reordered = moved && changed.length === 0 ? [`"${moved.key}" has moved; new keys go last`] : [];
  return [...changed, ...demanded, ...reordered];
}

export function readReleasedWire(root: string): { schemas: ReleasedWire; messages: ReleasedMessage[] } {
  try {
    const { messages = [], ...schemas } = JSON.parse(readText(root, RELEASED_WIRE_FILE) ?? '{}');
    return { schemas, messages };
  } catch (error) {
    throw new Error(`${RELEASED_WIRE_FILE} is damaged, and must be restored from Git. ${error}`, { cause: error });
  }
}

export function checkReleasedWire(released: ReleasedWire, schemas: SchemaStruct[], sources: Sources): Refusal[] {
  return Object.entries(released).flatMap(([name, promises]) => {
    const schema = schemas.find((each) => each.name === name);
    if (!schema) return refusalBy('wire', RECORD_PLACE, `The released schema ${name} is gone`);
    const place = placeOf(sources.fileAt(schema.module.path).getTypeAliasOrThrow(name));
    return breachesOf(promises, schema.members.map(promiseOf)).map((breach) =>
      refusalBy('wire', place, `In ${name}, ${breach}`),
    );
  });
}
