// The words in which packets and settings are declared. The generator turns each schema into a struct, a type, and an
// encoder and decoder in both languages.
import { List } from './list.ts';
import { Text } from './text.ts';

/** A field is required, unless it is `optional` or has a `default`. */
interface Presence<T> {
  optional?: true;
  default?: T;
}

export interface NumberOptions extends Presence<number> {
  /** The range counts in steps of the last decimal, as the value does: with two decimals, 100 is written `1.00`. */
  min: number;
  max: number;
  decimals?: number;
  /** What becomes of a value outside the range. `ignore` treats it as left out. Unless set, the record is refused. */
  outside?: 'clamp' | 'ignore';
}

export interface ChoiceOptions<T extends string> extends Presence<T> {
  /** The number that stands for each choice on the wire. Without it, choices go by name. */
  codes?: Record<T, number>;
  /** What an unknown choice is read as. */
  otherwise?: T;
  /** `ignore` treats an unknown choice as left out. With neither, the record is refused. */
  outside?: 'ignore';
}

export interface TextOptions extends Presence<string> {
  maxBytes: number;
  /** Stored, but never shown. */
  secret?: true;
  /** It should need no escapes. Any that it has count towards `maxBytes`, so its encoding is no longer than that. */
  plain?: true;
}

export interface ListOptions extends Presence<readonly []> {
  /** A longer list is refused, as is one with an item that is `null` or wrong. */
  maxItems: number;
}

export type ObjectOptions = Presence<never>;

export type Field =
  | ({ kind: 'number'; key: string } & NumberOptions)
  | ({ kind: 'flag'; key: string } & Presence<boolean>)
  | ({ kind: 'choice'; key: string; choices: readonly string[] } & ChoiceOptions<string>)
  | ({ kind: 'text'; key: string } & TextOptions)
  | ({ kind: 'list'; key: string; item: Field } & ListOptions)
  | ({ kind: 'object'; key: string; fields: readonly (Field & { name: string })[] } & ObjectOptions);

/** A field that remembers, in its type alone, what it holds and whether it may be missing. */
type Typed<T, Options> = Field & { holds?: T; missing?: Options extends { optional: true } ? true : false };

/** The item of a list is a field without a key, which is always there. */
type Item<T> = Typed<T, unknown>;

function keyed(args: unknown[]): [key: string, ...rest: unknown[]] {
  return typeof args[0] === 'string' ? [args[0], ...args.slice(1)] : ['', ...args];
}

function fieldOf(kind: Field['kind'], args: unknown[]): Field {
  const [key, options] = keyed(args);
  return { kind, key, ...(options as object) } as Field;
}

export function number(options: NumberOptions): Item<number>;
export function number<const O extends NumberOptions>(key: string, options: O): Typed<number, O>;
export function number(...args: unknown[]): Field {
  return fieldOf('number', args);
}

export function flag(): Item<boolean>;
export function flag<const O extends Presence<boolean>>(key: string, options: O): Typed<boolean, O>;
export function flag(...args: unknown[]): Field {
  return fieldOf('flag', args);
}

export function text<const O extends TextOptions>(options: O): Item<Text<O['maxBytes']>>;
export function text<const O extends TextOptions>(key: string, options: O): Typed<Text<O['maxBytes']>, O>;
export function text(...args: unknown[]): Field {
  return fieldOf('text', args);
}

/** One of a list of words, such as `STATES`. */
export function choice<T extends string>(choices: readonly T[], options?: ChoiceOptions<NoInfer<T>>): Item<T>;
export function choice<T extends string, const O extends ChoiceOptions<T>>(
  key: string,
  choices: readonly T[],
  options: O,
): Typed<T, O>;
export function choice(...args: unknown[]): Field {
  const [key, choices, options] = keyed(args);
  return { kind: 'choice', key, ...(options as object), choices: choices as string[] };
}

/** A record of another schema. */
export function object<S extends Schema, const O extends ObjectOptions>(
  key: string,
  { fields }: S,
  options?: O,
): Typed<Values<S>, O> {
  return {
    kind: 'object',
    key,
    ...options,
    fields: Object.entries(fields).map(([name, field]) => ({ name, ...field })),
  };
}

/** Its item is a schema, or a field without a key, as in `list('pins', number({ min: 0, max: 9 }), { maxItems: 4 })`. */
export function list<I extends Field | Schema, const O extends ListOptions>(
  key: string,
  item: I,
  options: O,
): Typed<List<I extends Schema ? Values<I> : Held<I>, O['maxItems']>, O> {
  return { kind: 'list', key, ...options, item: 'kind' in item ? item : object('', item) };
}

export interface SchemaOptions {
  /** The generator refuses a schema whose longest encoding would pass this. */
  maxBytes: number;
  /** Keys that belong to someone else, which no field may take. */
  reserved?: readonly string[];
}

export interface Schema<Fields = Record<string, Field>> extends SchemaOptions {
  fields: Fields;
}

/** One JSON object. Its keys are written in the order of the fields. */
export function schema<Fields extends Record<string, Field>>(options: SchemaOptions, fields: Fields): Schema<Fields> {
  return { ...options, fields };
}

type Held<F> = F extends { holds?: infer T } ? T : never;
type MayMiss<F> = F extends { missing?: false } ? false : true;

/** The record that a schema describes. */
export type Values<S extends Schema<unknown>, F = S['fields']> = {
  [K in keyof F as MayMiss<F[K]> extends true ? never : K]: Held<F[K]>;
} & { [K in keyof F as MayMiss<F[K]> extends true ? K : never]?: Held<F[K]> };

/** A new value each time, for a field that has a default. */
export function defaultOf(field: Field): unknown {
  if (field.kind === 'list') return new List(field.maxItems);
  return field.kind === 'text' ? new Text(field.maxBytes, field.default) : field.default;
}

/** A record with every default filled in. Each field must have one, or be optional. */
export function defaults<S extends Schema>(described: S): Values<S> {
  const record: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(described.fields)) {
    if (field.default === undefined) continue;
    record[name] = defaultOf(field);
  }
  return record as Values<S>;
}
