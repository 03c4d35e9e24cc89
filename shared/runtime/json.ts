// How long and how deep the JSON of a schema can be. firmware/runtime/json_reader.h has the same limits.
import type { Field } from './schema.ts';
import { Text } from './text.ts';

/** The most that a decoder reads, unless its schema can give more. So much fits in one UDP datagram. */
export const MAX_JSON_BYTES = 1460;
/** Objects and arrays inside one another, the outermost included. */
export const MAX_JSON_DEPTH = 8;

/** A control character takes six bytes in JSON, as in `\u001b`. */
const LONGEST_ESCAPE = 6;

/** With two decimals, 50 is written `0.50`. */
export function withDecimals(value: number, decimals = 0): string {
  return (value / 10 ** decimals).toFixed(decimals);
}

function longestOf(texts: string[]): number {
  return Math.max(...texts.map((text) => new Text(3 * text.length, text).length));
}

function longestValueBytes(field: Field): number {
  switch (field.kind) {
    case 'flag':
      return 'false'.length;
    case 'text':
      return field.maxBytes * (field.plain ? 1 : LONGEST_ESCAPE) + 2;
    case 'choice':
      return longestOf(field.choices.map((word) => JSON.stringify(field.codes?.[word] ?? word)));
    case 'number':
      return longestOf([field.min, field.max].map((end) => withDecimals(end, field.decimals)));
    case 'list':
      return field.maxItems * (longestValueBytes(field.item) + 1) + 1;
    case 'object':
      return longestBytesOf(field.fields);
  }
}

/** The longest encoding of an object with these fields. */
export function longestBytesOf(fields: readonly Field[]): number {
  return fields.reduce((sum, field) => sum + `"${field.key}":,`.length + longestValueBytes(field), 1);
}

/** How many arrays and objects a field's value can have inside one another. */
export function nestingOf(field: Field): number {
  if (field.kind === 'list') return 1 + nestingOf(field.item);
  return field.kind === 'object' ? 1 + Math.max(...field.fields.map(nestingOf)) : 0;
}
