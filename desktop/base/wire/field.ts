// Reads and writes one field of a schema. firmware/runtime/field_codec.h is its counterpart.
import type { Field } from '../../../shared/runtime/schema.ts';
import { Text } from '../../../shared/runtime/text.ts';
import { TranslatedError } from '../translated-error.ts';

export type WireField<T = Record<string, unknown>> = Field & { name: keyof T & string; choices?: readonly string[] };

export const IGNORED = Symbol('ignored');
export const REFUSED = Symbol('refused');

type AnyField = Field & { choices?: readonly string[] };

function withDecimals(value: number, decimals = 0): string {
  return (value / 10 ** decimals).toFixed(decimals);
}

/** Moves the point in the decimal spelling, because multiplying would round 1.005 down. */
function scale(value: number, decimals: number): number {
  if (!Number.isFinite(value)) return value;
  const [digits, exponent] = Math.abs(value).toExponential().split('e');
  return Math.sign(value) * Math.round(Number(`${digits}e${Number(exponent) + decimals}`));
}

function readNumber(json: number, { min, max, decimals = 0, outside }: Field & { kind: 'number' }): unknown {
  if (decimals === 0 && Math.trunc(json) !== json) return REFUSED;
  const value = scale(json, decimals);
  if (outside === 'clamp' || (value >= min && value <= max)) return Math.min(Math.max(value, min), max) | 0;
  return outside === 'ignore' ? IGNORED : REFUSED;
}

function readText(json: string, { maxBytes, plain }: Field & { kind: 'text' }): unknown {
  const text = new Text(maxBytes);
  const fits = text.append(json) && (!plain || Buffer.byteLength(JSON.stringify(text)) <= maxBytes + 2);
  return fits ? text : REFUSED;
}

/** The value, or `IGNORED`, or `REFUSED`. */
export function readField(json: unknown, field: AnyField): unknown {
  switch (field.kind) {
    case 'flag':
      return typeof json === 'boolean' ? json : REFUSED;
    case 'number':
      return typeof json === 'number' ? readNumber(json, field) : REFUSED;
    case 'text':
      return typeof json === 'string' ? readText(json, field) : REFUSED;
    case 'choice': {
      if (typeof json !== (field.codes ? 'number' : 'string')) return REFUSED;
      const choice = field.choices?.find((word) => (field.codes?.[word] ?? word) === json) ?? field.otherwise;
      return choice ?? (field.outside === 'ignore' ? IGNORED : REFUSED);
    }
  }
}

export function writeField(value: unknown, field: AnyField): string {
  if (field.kind === 'number')
    return withDecimals(Math.min(Math.max(Number(value), field.min), field.max), field.decimals);
  return JSON.stringify(field.kind === 'choice' && field.codes ? field.codes[String(value)] : value);
}

/** What a field takes, for a message. */
export function describeField(field: AnyField): string {
  switch (field.kind) {
    case 'flag':
      return 'true or false';
    case 'number': {
      const range = [field.min, field.max].map((end) => withDecimals(end, field.decimals)).join(' to ');
      return `${field.decimals ? 'a number' : 'a whole number'} from ${range}`;
    }
    case 'text':
      return `a text of at most ${field.maxBytes} bytes`;
    case 'choice':
      return `one of ${field.choices?.map((word) => field.codes?.[word] ?? word).join(', ')}`;
  }
}

/** Why a person's text is no value of a field. The studio counts characters, since nobody can see bytes. */
export function refusalOf(field: AnyField, text: string): TranslatedError {
  const { key } = field;
  const message = `${key} takes ${describeField(field)}.`;
  if (field.kind !== 'text') return new TranslatedError({ en: message, zh: `${key}不能设为这个值。` });
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(field.maxBytes));
  const [most, given] = [text.slice(0, read), text].map((each) => [...each].length);
  const phrase = {
    en: `${key} has room for at most ${most} characters of these ${given}.`,
    zh: `${key}太长了：这 ${given} 个字符里最多只能放下 ${most} 个。`,
  };
  return new TranslatedError(phrase, message);
}
