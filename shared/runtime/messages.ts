// The words in which messages are declared. The generator turns their table into typed sending and receiving for both ends.
import type { Schema } from './schema.ts';

export interface MessageRow {
  sender: 'desktop' | 'device' | 'either';
  /**
   * Within a connection, a `numbered` message takes effect exactly once and in order, and an `unnumbered` one may be lost.
   * An `unconnected` one belongs to no connection.
   */
  delivery: 'numbered' | 'unnumbered' | 'unconnected';
  /** It holds one record of each, in this order. */
  schemas: Schema[];
  /** Of the last schema, the device sends only the keys that were edited there. */
  partial?: true;
}

export function messageTable<Kind extends string>(rows: Record<Kind, MessageRow>): Record<Kind, MessageRow> {
  return rows;
}

export function kindsOf<Kind extends string>(table: Record<Kind, MessageRow>): readonly Kind[] {
  return Object.keys(table) as Kind[];
}
