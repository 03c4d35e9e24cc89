// The words in which packets and settings are declared. The generator turns each schema into a struct, a type, and an
// encoder and decoder in both languages.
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

export type Field =
  | ({ kind: 'number'; key: string } & NumberOptions)
  | ({ kind: 'flag'; key: string } & Presence<boolean>)
  | ({ kind: 'choice'; key: string } & ChoiceOptions<string>)
  | ({ kind: 'text'; key: string } & TextOptions);

/** A field that remembers, in its type alone, what it holds and whether it may be missing. */
type Typed<T, Options> = Field & { holds?: T; missing?: Options extends { optional: true } ? true : false };

export function number<const O extends NumberOptions>(key: string, options: O): Typed<number, O> {
  return { kind: 'number', key, ...options };
}

export function flag<const O extends Presence<boolean>>(key: string, options: O): Typed<boolean, O> {
  return { kind: 'flag', key, ...options };
}

export function text<const O extends TextOptions>(key: string, options: O): Typed<Text<O['maxBytes']>, O> {
  return { kind: 'text', key, ...options };
}

/** One of a list of words, such as `STATES`. */
export function choice<T extends string, const O extends ChoiceOptions<T>>(
  key: string,
  _choices: readonly T[],
  options: O,
): Typed<T, O> {
  return { kind: 'choice', key, ...options };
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

/** A record with every default filled in. Each field must have one, or be optional. */
export function defaults<S extends Schema>(described: S): Values<S> {
  const record: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(described.fields)) {
    if (field.default === undefined) continue;
    record[name] = field.kind === 'text' ? new Text(field.maxBytes, field.default) : field.default;
  }
  return record as Values<S>;
}
