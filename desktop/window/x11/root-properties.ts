import koffi from 'koffi';
import type { Connection } from './connection.ts';
import type { Pointer, Xid } from './xlib.ts';

const PropertyType = { cardinal: 6, string: 31 };
const MOST_WORDS = 1 << 16;

function read<Value>(
  { xlib, display, root }: Connection,
  property: Xid,
  type: Xid,
  decode: (data: Pointer, count: number, bits: number) => Value,
): Value | undefined {
  const count: [number] = [0];
  const data: [Pointer | null] = [null];
  const bits: [number] = [0];
  xlib.XGetWindowProperty(display, root, property, 0, MOST_WORDS, 0, type, [0], bits, count, [0], data);
  if (!data[0]) return undefined;
  const value = count[0] > 0 ? decode(data[0], count[0], bits[0]) : undefined;
  xlib.XFree(data[0]);
  return value;
}

export function rootNumbers(connection: Connection, property: Xid): number[] {
  // Xlib widens 32-bit items to longs.
  const numbers = read<Iterable<number | bigint>>(connection, property, PropertyType.cardinal, (data, count, bits) =>
    bits === 32 ? koffi.decode(data, 'long', count) : [],
  );
  return Array.from(numbers ?? [], Number);
}

export function rootText(connection: Connection, property: Xid): string {
  return (
    read<string>(connection, property, PropertyType.string, (data, count) => koffi.decode(data, 'char', count)) ?? ''
  );
}
