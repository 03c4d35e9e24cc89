// The encoder and the decoder of every generated schema. firmware/runtime/codec.h is its counterpart.
import { MAX_JSON_BYTES, MAX_JSON_DEPTH } from '../../../shared/spec/limits.ts';
import { describeField, IGNORED, REFUSED, readField, type WireField, writeField } from './field.ts';

export type { WireField };

/** `foreign` is well-formed JSON with a `type`: another kind of packet, and no fault. */
export type Decoded<T> = { result: 'ok'; record: T } | { result: 'foreign' | 'malformed'; cause: string };

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A number outside its range is clamped, so the result always fits and always decodes. */
export function encode<T>(fields: readonly WireField<T>[], record: T): string {
  const present = fields.filter(({ name }) => record[name] !== undefined);
  return `{${present.map((field) => `"${field.key}":${writeField(record[field.name], field)}`).join(',')}}`;
}

/** Measured on the text, since parsing drops the first of a repeated key. */
function depthOf(json: string): number {
  let depth = 0;
  let deepest = 0;
  for (const bracket of json.replace(/"(?:[^"\\]|\\.)*"|[^"[\]{}]+/g, '')) {
    depth += bracket === '[' || bracket === '{' ? 1 : -1;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

/** The members of one JSON object within the limits. Throws an error that names the cause. */
export function parseObject(bytes: Uint8Array): Map<string, unknown> {
  if (bytes.length > MAX_JSON_BYTES) throw new Error(`it is longer than ${MAX_JSON_BYTES} bytes`);
  const text = utf8.decode(bytes);
  const json: unknown = JSON.parse(text);
  if (typeof json !== 'object' || json === null || Array.isArray(json)) throw new Error('it is not a JSON object');
  if (depthOf(text) > MAX_JSON_DEPTH) throw new Error(`it is nested more than ${MAX_JSON_DEPTH} deep`);
  return new Map(Object.entries(json));
}

/** Of a repeated key the last counts, and `null` counts as left out. */
export function decode<T>(fields: readonly WireField<T>[], bytes: Uint8Array): Decoded<T> {
  let members: Map<string, unknown>;
  try {
    members = parseObject(bytes);
  } catch (error) {
    return { result: 'malformed', cause: (error as Error).message };
  }
  if (members.has('type')) return { result: 'foreign', cause: 'it has a "type"' };

  const record: Record<string, unknown> = {};
  for (const field of fields) {
    const json = members.get(field.key) ?? undefined;
    const value = json === undefined ? IGNORED : readField(json, field);
    const isMissing = value === IGNORED && !field.optional && field.default === undefined;
    if (value === REFUSED || isMissing)
      return { result: 'malformed', cause: `"${field.key}" must be ${describeField(field)}` };
    if (value !== IGNORED) record[field.name] = value;
    else if (field.default !== undefined)
      record[field.name] = field.kind === 'text' ? readField(field.default, field) : field.default;
  }
  return { result: 'ok', record: record as T };
}

export function recordIn<T>(bytes: Uint8Array, decode: (bytes: Uint8Array) => Decoded<T>): T | undefined {
  const decoded = decode(bytes);
  return decoded.result === 'ok' ? decoded.record : undefined;
}
