import koffi from 'koffi';
import type { Connection } from './connection.ts';
import type { Pointer, Xid } from './xlib.ts';

const ANY_TYPE = 0;
const MOST_WORDS = 1 << 16;

function read<Value>(
  connection: Connection,
  window: Xid,
  name: string,
  decode: (data: Pointer, count: number, bits: number) => Value,
): Value | undefined {
  const { xlib, display } = connection;
  const property = connection.atom(name);
  const count: [number] = [0];
  const data: [Pointer | null] = [null];
  const bits: [number] = [0];
  xlib.XGetWindowProperty(display, window, property, 0, MOST_WORDS, 0, ANY_TYPE, [0], bits, count, [0], data);
  if (!data[0]) return undefined;
  const value = count[0] > 0 ? decode(data[0], count[0], bits[0]) : undefined;
  xlib.XFree(data[0]);
  return value;
}

export function windowNumbers(connection: Connection, window: Xid, name: string): number[] {
  // Xlib widens 32-bit items to longs.
  const numbers = read<Iterable<number | bigint>>(connection, window, name, (data, count, bits) =>
    bits === 32 ? koffi.decode(data, 'long', count) : [],
  );
  return Array.from(numbers ?? [], Number);
}

export function windowText(connection: Connection, window: Xid, name: string): string {
  return read<string>(connection, window, name, (data, count) => koffi.decode(data, 'char', count)) ?? '';
}
