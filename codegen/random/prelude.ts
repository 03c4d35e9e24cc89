// The types and functions that every random program may use. It is compiled with them, so it is in the subset.
import { List } from '../../shared/runtime/list.ts';
import { bytesOf, Text } from '../../shared/runtime/text.ts';
import { overwrite, recordOf, type Sized } from '../../shared/runtime/value.ts';

export const SIDES = ['left', 'right', 'up high'] as const;
export type Side = (typeof SIDES)[number];

export interface Point {
  x: number;
  y: number;
}

export interface Item {
  at: Point;
  text: Text<6>;
  name: string;
  side: Side;
  goal?: Point;
  memo?: Text<6>;
  count?: number;
  flag?: boolean;
  nick?: string;
  lean?: Side;
}

export type Order = { kind: 'stop' } | { kind: 'go'; to: Point; speed: number } | { kind: 'say'; text: Text<6> };

export interface Box {
  int: number;
  bool: boolean;
  item: Item;
  spare?: Item;
  line: Text<11>;
  order: Order;
  ends: Record<Side, Point>;
  points: List<Point, 3>;
  items: List<Item, 2>;
  numbers: List<number, 3>;
  names: List<string, 2>;
  bytes: Sized<Uint8Array, 4>;
  shorts: Sized<Int16Array, 4>;
}

export interface Row {
  holds: (item: Item, n: number) => boolean;
}

/** What a program has seen. Both languages must end with the same numbers here. */
export interface Notes {
  numbers: List<number, 20000>;
}

export const ORIGIN: Point = { x: 0, y: -1 };
export const CORNERS: readonly Point[] = [ORIGIN, { x: 5, y: 9 }, { x: -7, y: 2 }, { x: 3, y: 3 }];
export const PRIMES = [2, 3, 5, 7];

export function newNotes(): Notes {
  return { numbers: new List(20000) };
}

export function newOrder(n: number): Order {
  if (n % 3 === 0) return { kind: 'say', text: new Text(6, `ñ${n}`) };
  return n % 4 === 0 ? { kind: 'stop' } : { kind: 'go', to: { x: n, y: 4 }, speed: 2 };
}

export function newItem(n: number): Item {
  const item: Item = { at: { x: n, y: 1 }, text: new Text(6, `${n}é虾`), name: 'item', side: SIDES[n & 1] };
  if (n % 3 !== 0) item.goal = { x: 8, y: n };
  if (n % 4 !== 0) item.memo = new Text(6, ` m${n}`);
  if (n % 2 !== 0) item.count = n;
  return item;
}

/** Every list has an item, and no program leaves one empty. */
export function newBox(n: number): Box {
  const box: Box = {
    int: n,
    bool: n > 2,
    item: newItem(n),
    spare: n % 5 === 0 ? undefined : newItem(n >> 1),
    line: new Text(11, `a🦞${n} z`),
    order: newOrder(n),
    ends: recordOf(SIDES, { x: 6, y: n }),
    points: new List(3),
    items: new List(2),
    numbers: new List(3),
    names: new List(2),
    bytes: new Uint8Array(4),
    shorts: new Int16Array(4),
  };
  for (let index = 0; index < 2 + (n & 1); index++) {
    box.points.push({ x: index, y: n });
    box.numbers.push(n >> index);
    box.bytes[index] = 200 + n;
    box.shorts[index] = index - n;
    if (index === 0) continue;
    box.items.push(newItem(index + 3));
    box.names.push(SIDES[index]);
  }
  return box;
}

// These five change much of what they are given, so that it shows if they run too early or too late.

export function bump(point: Point): number {
  point.x = (point.x + 11) % 1000;
  point.y = (point.y + 13) % 1000;
  return point.x;
}

export function retell(text: Text<number>): number {
  text.set(`${text.length}ü${text.slice(0, 2)}`);
  return text.length;
}

/** It leaves every object where it is. */
export function stir(item: Item): number {
  item.text.append('+');
  item.count = bump(item.at);
  return item.goal ? bump(item.goal) : 0;
}

export function renew(item: Item): number {
  item.at = { x: item.at.y, y: (item.at.x + 17) % 1000 };
  item.goal = item.at.x % 2 === 0 ? undefined : { x: 21, y: item.at.x };
  item.memo = item.memo ? undefined : new Text(6, 'new');
  return retell(item.text);
}

export function churn(box: Box): number {
  box.int = (box.int + 1) % 1000;
  box.spare = box.int % 3 === 0 ? undefined : newItem(box.int);
  box.bytes = new Uint8Array(4);
  overwrite(box.order, newOrder(box.int));
  if (box.items.length > 1) box.items.removeAt(0);
  if (box.points.length > 1) box.points.removeAt(0);
  retell(box.line);
  return renew(box.item);
}

export function note(notes: Notes, value: number | undefined): void {
  if (!notes.numbers.isFull()) notes.numbers.push(value ?? -9999);
}

export function noteTruth(notes: Notes, holds: boolean | undefined): void {
  note(notes, holds === undefined ? -1 : holds ? 1 : 0);
}

export function noteString(notes: Notes, text: string | undefined): void {
  for (const byte of bytesOf(text ?? 'none')) note(notes, byte);
  note(notes, -1);
}

export function noteSide(notes: Notes, side: Side | undefined): void {
  note(notes, side === undefined ? -1 : SIDES.indexOf(side));
}

export function noteText(notes: Notes, text: Text<6> | undefined): void {
  noteString(notes, text?.toString());
}

export function notePoint(notes: Notes, point: Point | undefined): void {
  note(notes, point?.x);
  note(notes, point?.y);
}

export function noteOrder(notes: Notes, order: Order): void {
  noteString(notes, order.kind);
  if (order.kind === 'say') noteText(notes, order.text);
  if (order.kind !== 'go') return;
  notePoint(notes, order.to);
  note(notes, order.speed);
}

export function noteItem(notes: Notes, item: Item | undefined): void {
  notePoint(notes, item?.at);
  if (!item) return;
  noteText(notes, item.text);
  noteString(notes, item.name);
  noteSide(notes, item.side);
  notePoint(notes, item.goal);
  noteText(notes, item.memo);
  note(notes, item.count);
  noteTruth(notes, item.flag);
  noteString(notes, item.nick);
  noteSide(notes, item.lean);
}

export function noteBox(notes: Notes, box: Box): void {
  note(notes, box.int);
  noteTruth(notes, box.bool);
  noteItem(notes, box.item);
  noteItem(notes, box.spare);
  noteString(notes, box.line.toString());
  noteOrder(notes, box.order);
  for (const side of SIDES) notePoint(notes, box.ends[side]);
  for (const point of box.points) notePoint(notes, point);
  for (const item of box.items) noteItem(notes, item);
  for (const number of box.numbers) note(notes, number);
  for (const name of box.names) noteString(notes, name);
  for (const byte of box.bytes) note(notes, byte);
  for (const short of box.shorts) note(notes, short);
}
