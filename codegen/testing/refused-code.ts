// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are code
// One example of each thing that the generator refuses.
import type { ReleasedWire } from '../check/released-wire.ts';
import type { ALL_RULES } from '../check/rules.ts';
import { type Files, SMALL_PROJECT } from './projects.ts';

/** Stands before the code that the refusal must point at. */
export const MARK = '→';

/**
 * Code, which gets a file of its own after `IMPORTS` unless it names one, and the reason if that is not the rule's own.
 * Each `#` becomes the number of the case, since all of shared/ is one namespace.
 */
type Case = string | { code: string; reason?: string; file?: string };

export const COMMON = `import type { List } from '../runtime/list.ts';
import type { Text } from '../runtime/text.ts';
import { overwrite, type Sized } from '../runtime/value.ts';
export const COLOURS = ['red', 'blue'] as const;
export type Colour = (typeof COLOURS)[number];
export const WARM: readonly Colour[] = ['red'];
export interface Point { x: number; y: number }
export interface Line { from: Point; to: Point }
export const ORIGIN: Point = { x: 0, y: 0 };
export const POINTS: readonly Point[] = [ORIGIN];
export type Order = { kind: 'stop' } | { kind: 'go'; to: Point; stops: List<number, 2> };
export interface Bag { points: List<Point, 2>; bytes: Sized<Uint8Array, 2>; count?: number; table: readonly Point[] }
export interface Loan { bytes: Uint8Array }
export function bump(point: Point): number { point.x++; return point.x; }
export function drain(bag: Bag): number { bag.points.clear(); return 0; }
export function halt(order: Order, at: Point): number { overwrite<Order>(order, { kind: 'stop' }); return at.x; }
export interface Tag { text: Text<8>; name: string; goal?: Point }
export function rename(tag: Tag, name: string): void { tag.name = name; }
export function retell(tag: Tag, more: string): void { tag.text.clear(); tag.text.append(more); }
export function turn(line: Line): number { line.to = { x: 0, y: 0 }; return 1; }
export function first(line: Line): Point { return line.from; }
export function sum(a: number, b: number): number { return a + b; }
export function rest(): void {}
`;

export const IMPORTS = `import { div, mulShift } from '../runtime/integer.ts';
import { List } from '../runtime/list.ts';
import { choice, defaults, flag, number, schema, text, type Values } from '../runtime/schema.ts';
import { Text } from '../runtime/text.ts';
import { copy, overwrite, recordOf, type Sized } from '../runtime/value.ts';
import { ${[...COMMON.matchAll(/^export \w+ (\w+)/gm)].map(([, name]) => name)} } from './common.ts';
`;

export const OTHER_FILES: Files = {
  'outside.ts': 'export const OUTSIDE = 1;',
  'shared/cases/a-twin.ts': 'export const FIRST_TWIN = 1;',
  'shared/cases/z-ring.ts': `import { INNER } from './a-ring.ts';
export const START = 1;
export function outer(): number { return INNER; }`,
  'shared/characters/design.ts': 'export function designed(): number { return Math.random(); }',
  'shared/characters/made.ts': 'export const MADE = { maxBytes: 9, fields: {} };',
  'shared/characters/rigs.ts': 'export const RIGS = { crab: { clips: { idle: 1 } } };',
};

export const RELEASED: ReleasedWire = { Released: [{ key: 'old', kind: 'flag', required: true }] };

/** Statements, in a function that has one parameter of each sort. */
function inside(code: string): string {
  const parameters =
    'n: number, ok: boolean, s: string, colour: Colour, p: Point, line: Line, bag: Bag, order: Order, tag: Tag';
  return `export function f#(${parameters}): void {\n  ${code}\n}`;
}

function withFields(fields: string): string {
  return `export const S# = schema({ maxBytes: 99, reserved: ['h'] }, {
  ${fields}
});
export type R# = Values<typeof S#>;`;
}

const baked = (declaration: string): string => `/** @baked */\nexport const →${declaration};`;
const because = (reason: string, code: string): Case => ({ code, reason });

const UNUSED = 'This changes nothing, and its result is not used';
const CAPACITY = 'A capacity must be a number above 0, or `typeof` such a constant';
const OPTIONAL = 'A table, a predicate or a borrowed array cannot be `undefined`';
const POSITIONS = 'A string counts UTF-16 units in TypeScript and bytes in C++, so only a `Text` has this';
const TOO_EARLY = 'Until every field has its value, `this` can only reach those that do';
const UNSIZED = 'A typed array that is not `Sized` cannot be copied';
const WORD_LIST = 'This must be the `as const` list from which the union of words is made';
const DECIMALS = 'A number has 0 to 6 decimals';

export const CASES: Record<keyof typeof ALL_RULES, Record<string, Case>> = {
  typescript: {
    'a type error': because('Expected 1 arguments, but got 2.', inside('const a = copy(n, →2);')),
    'a silenced type error': because('Type errors cannot be silenced', inside('→// @ts-ignore')),
  },
  syntax: {
    'an enum': '→export enum Size { Small }',
    'a namespace': '→export namespace Inner {}',
    'a re-export': "→export { sum as add } from './common.ts';",
    'a declared constant': because('A constant needs a value', 'export declare const →LATER: number;'),
    'a module imported as a whole': because(
      'A module cannot be imported as a whole',
      `import * as all from './common.ts';\n${inside('n = →all.sum(1, 2);')}`,
    ),
    'a renamed function': because(
      '`sum` cannot be imported under another name',
      `import { sum as add } from './common.ts';\n${inside('const sum = →add(1, 2);')}`,
    ),
    'an async function': '→export async function f(): Promise<void> {}',
    'a generator': '→export function* f(): Generator<number> {}',
    'an overload': '→export function f#(): void;\nexport function f#(): void {}',
    'a rest parameter': 'export function f(→...all: readonly number[]): void {}',
    'a method': 'export interface Thing { →size(): number }',
    'an index signature': 'export interface Thing { →[key: string]: number }',
    var: inside('→var a = 1;'),
    'do … while': inside('→do n++; while (ok);'),
    'for … in': inside('→for (const key in p) n++;'),
    'a label': inside('→outer: while (ok) break outer;'),
    throw: inside('→throw n;'),
    try: inside('→try { n++; } finally { n--; }'),
    'a regular expression': inside('const a = →/a/;'),
    null: inside('const a = →null;'),
    typeof: inside('s = →typeof n;'),
    delete: inside('→delete bag.count;'),
    'a cast': inside('n = →bag.count as number;'),
    'a non-null assertion': inside('n = →bag.count!;'),
    'a spread': inside('const a: Point = { →...p };'),
    'a computed key': inside("const a: Point = { →['x']: 1, y: 2 };"),
    'a getter': inside('const a: Point = { →get x() { return 1; }, y: 2 };'),
    'a copy as a statement': because(UNUSED, inside('→copy(p);')),
    'a question as a statement': because(UNUSED, inside('→bag.points.isFull();')),
    'a variable as a case': because(
      'A case must be made of literals and constants',
      inside('switch (n) { →case p.x: break; }'),
    ),
    'a repeated case': because(
      'An earlier case is also 2',
      inside('switch (n) { case 2: break; →case 1 + 1: break; }'),
    ),
    'a private baked constant': because('A baked constant must be exported', '/** @baked */\nconst →B: number = 1;'),
    'a private schema': because(
      'A schema must be exported',
      withFields("a: flag('a', {})").replace('export const ', 'const →'),
    ),
    'an object with no value': because('This variable needs a first value', inside('let →a: Point;')),
    'a `let` that two cases share': because(
      '`a` belongs to another case, which has not run',
      inside('switch (n) { case 1: let a = 1; n = a; break; default: →a = 2; n = a; }'),
    ),
    'a variable that its own value uses': because(
      'This is used before it has a value',
      inside('const a: boolean = POINTS.some(() => →a);'),
    ),
    'a rest in a pattern': inside('const { x, →...others } = p;'),
    'a swap': inside('→[p.x, p.y] = [p.y, p.x];'),
    'a default that is a part of another parameter': because(
      'This default must be a constant',
      'export function f(line: Line, →p = line.to): void {}',
    ),
    'a setter': 'export class Thing# { →set size(n: number) {} }',
    'a static field': 'export class Thing# { →static size = 1; }',
    'a static method': 'export class Thing# { →static make(): void {} }',
    'a field that is only promised a value': 'export class Thing# { →size!: number; }',
    'a method called before a field has its value': because(
      TOO_EARLY,
      'export class Thing# { a: number; b: number; constructor() { this.a = →this.twice(); this.b = 1; } twice(): number { return this.b * 2; } }',
    ),
    "a method called for a field's first value": because(
      TOO_EARLY,
      'export class Thing# { a: number = →this.later(); b = 1; later(): number { return this.b; } }',
    ),
  },
  type: {
    any: 'export function f(a: →any): void {}',
    bigint: 'export function f(a: →bigint): void {}',
    'a tuple': 'export function f(a: →[number, number]): void {}',
    'an unnamed union': "export function f(a: →'up' | 'down'): void {}",
    'a map': 'export function f(a: →Map<number, number>): void {}',
    'an array of floats': 'export function f(a: →Float32Array): void {}',
    keyof: 'export function f(a: →keyof number[]): void {}',
    'a generic function': 'export function f<→T>(a: T): void {}',
    'a generic interface': 'export interface Thing<→T> { a: T }',
    extends: 'export interface Thing extends →Point { z: number }',
    'a void member': 'export interface Thing { a: →void }',
    'a void value': because('This gives no value', inside('const a = →rest();')),
    'the result of fill': because('This gives no value', inside('n = →bag.bytes.fill(0, 0, 1).length;')),
    'an empty interface': because('An interface needs a member', '→export interface Thing {}'),
    'an optional table': because(OPTIONAL, 'export interface Thing { →all?: readonly number[] }'),
    'a capacity of 0': because(CAPACITY, 'export function f(a: List<number, →0>): void {}'),
    'a record of strings': because(
      'The keys of a record must be a named union of words',
      'export function f(a: Record<→string, number>): void {}',
    ),
    'a record of only some words': because(WORD_LIST, inside('const a: Record<Colour, number> = recordOf(→WARM, 0);')),
    'a choice of only some words': because(WORD_LIST, withFields("a: choice('a', →WARM, {})")),
    'words that are any string': because(
      'A list of words must be string literals `as const`',
      "const ALL = →['a'] as string[];\nexport type Word = (typeof ALL)[number];",
    ),
    'no words': because(
      'A union holds 1 to 256 words',
      'const ALL = [] as const;\n→export type Word = (typeof ALL)[number];',
    ),
    'too many words': because(
      'A union holds 1 to 256 words',
      `→export type Word = ${Array.from({ length: 257 }, (_, index) => `'w${index}'`).join(' | ')};`,
    ),
    'a union without a tag': because(
      'Each member of a tagged union needs a `kind` of its own',
      "export type Thing = { kind: 'a' } | →{ size: number };",
    ),
    'a member of two types': because(
      '`size` must have one type in every kind of Thing#',
      "export type Thing# = { kind: 'a'; size: number } | { kind: 'b'; →size: boolean };",
    ),
    'an index into a string': because('Only tables, records, lists and typed arrays have items', inside('s = s[→0];')),
    'the values of what is no schema': because(
      '`Values` needs a constant that `schema` has made',
      "import { MADE } from '../characters/made.ts';\n→export type Thing = Values<typeof MADE>;",
    ),
    'a baked text': because('B cannot be stored as constant data', baked('B: Text<2> = new Text(2)')),
    inheritance: 'class Base# { a = 1; }\nexport class Thing# extends →Base# {}',
    'an open capacity in a member': because(CAPACITY, 'export interface Thing { name: Text<→number> }'),
    'a list of optionals': because(
      'An item of a list or a table cannot be `undefined`',
      'export function f(a: List<→number | undefined, 2>): void {}',
    ),
    'an optional in a template': because(
      'Only numbers, booleans, words, strings and texts can be written',
      inside('tag.text.append(`${→bag.count}`);'),
    ),
  },
  annotation: {
    'a baked constant with no type': baked('B = 1'),
    'a schema with no type': because(
      'A schema needs `export type … = Values<typeof S>` beside it',
      "export const →S = schema({ maxBytes: 99 }, { a: flag('a', {}) });",
    ),
    'a list of nothing in particular': inside('const a = →new List(2);'),
    'an empty array': inside('const a = →[];'),
    'a result of any capacity': '→export function f(a: Text<number>) { return copy(a); }',
  },
  mismatch: {
    'an interface of the same shape':
      'interface Spot# { x: number; y: number }\nexport function f(a: Spot#): number { return bump(→a); }',
    'a narrower union': "type Hot# = 'red';\nexport function f(a: Hot#): Colour { return →a; }",
    'a predicate of fewer parameters': `interface Pair# { one: () => number; two: (a: number) => number }
export function f(pair: Pair#): void { pair.two = →pair.one; }`,
    'a choice between a lent and an owned array':
      'export function f(ok: boolean, loan: Loan, bag: Bag): number { return (ok ? loan.bytes : →bag.bytes)[0]; }',
    'another size': because(
      'The size differs from the one in the type',
      inside('const a: Sized<Uint8Array, 2> = new Uint8Array(→3);'),
    ),
    'a missing member': because('The member `y` is missing', inside('overwrite<{ x: number }>(p, →{ x: 1 });')),
    'a member too many': because(
      'The type has no member `z`',
      inside('const a: Point = copy({ x: 1, y: 2, →z: bump(p) });'),
    ),
    'a baked hole': because('B.1 is undefined, not a value', baked('B: readonly number[] = [1, [2][5]]')),
    'a baked stray word': because('B is pink, not a word of Colour', baked("B: Colour = 'pink' as Colour")),
    'a literal for a class': 'class Thing# { a = 1; }\nexport function f(): Thing# { return →{ a: 1 }; }',
  },
  division: {
    '/': inside('n = n →/ 2;'),
    '/=': inside('n →/= 2;'),
  },
  operator: {
    '==': inside('ok = n →== 1;'),
    '!=': inside('ok = n →!= 1;'),
    '>>>': inside('n = n →>>> 1;'),
    '**': inside('n = n →** 2;'),
    in: inside("ok = 'x' →in p;"),
    'a comma': inside('n = (bump(p)→, 1);'),
    '||=': inside('ok →||= true;'),
    '??=': inside('bag.count →??= 1;'),
    '?? after what is always there': inside('n = p.x →?? 1;'),
  },
  number: {
    'a fraction': inside('n = →0.5;'),
    'a literal past 31 bits': inside('n = →0x80000000;'),
    'a bigint': inside('const a = →1n;'),
    'a baked fraction': because('B.x is 0.5, not a 32-bit integer', baked('B: Point = { x: 1 / 2, y: 0 }')),
  },
  undefined: {
    'a constant that overflows': because(
      '10000000000 does not fit in 32 bits',
      'const A# = 100_000;\nexport const B = →A# * A#;',
    ),
    'a remainder by zero': because('This divides by zero', inside('n %= →0;')),
    'a division by zero': because('This divides by zero', inside('n = div(n, →1 - 1);')),
    'a shift by 32': because('A shift is by 0 to 31 bits, not 32', inside('n = n >> →32;')),
    'a negative shift': because('A shift is by 0 to 31 bits, not -1', inside('n = mulShift(n, n, →-1);')),
    'an overflow through a local constant': because(
      '2592000000 does not fit in 32 bits',
      inside('const day = 86_400_000; n = →day * 30;'),
    ),
    "an overflow through a constant's member": because(
      '4000000000 does not fit in 32 bits',
      `const FAR#: Point = { x: 2_000_000_000, y: 0 };\n${inside('const { x } = FAR#; n = →x + FAR#.x;')}`,
    ),
    "an overflow through a table's item": because(
      '4000000000 does not fit in 32 bits',
      `const FAR# = [1, 2_000_000_000];\n${inside('n = →FAR#[1] * 2;')}`,
    ),
    'the item after the last of a table': because('There is no item 1', inside('n = POINTS[→POINTS.length].x;')),
    'the item after the last of a list': because(
      'The last item is at `length - 1`',
      inside('n = bag.points.at(→bag.points.length).x;'),
    ),
    'an index past an array': because('There is no item 2', inside('bag.bytes[→2] = 1;')),
    'a negative index': because('There is no item -1', inside('n = bag.points.at(→-1).x;')),
  },
  string: {
    'a zero': inside("s = →'a\\0b';"),
    'half a surrogate pair': inside("s = →'\\ud83e';"),
    'a baked zero': baked('B: string = String.fromCharCode(0)'),
    'a zero in a default': withFields("→a: text('a', { maxBytes: 2, default: '\\0' })"),
  },
  unbounded: {
    'a template of any string': inside('const a = →`${s}!`;'),
    'a template of a field of a new object':
      "class A# { name = 'abc'; }\nexport function f(): string { return →`${new A#().name}!`; }",
    'a template of a text of any capacity': 'export function f(a: Text<number>): string { return →`${a}!`; }',
  },
  truthiness: {
    'an object as the value of &&': inside('const a = →tag.goal && ok;'),
    'a number as a condition': inside('if (→n) n++;'),
    'an optional as a condition': inside('while (→bag.count) n++;'),
    '! before a number': inside('ok = !→n;'),
    '|| between numbers': inside('n = →n || 1;'),
  },
  comparison: {
    'equal objects': inside('ok = →p === line.to;'),
    'equal tables': inside('ok = →bag.table === POINTS;'),
    'ordered words': inside('ok = →colour < colour;'),
    'a switch on a string': inside("switch (→s) { case 'a': break; }"),
    'undefined against what is always there': because(
      'Only an optional can be undefined',
      inside('ok = →n === undefined;'),
    ),
    'ordered strings': inside("ok = →s < 'é';"),
  },
  alias: {
    'an object stored in another': inside('const a: Line = { from: →p, to: copy(p) };'),
    'a returned view of a local': `export function f(): Uint8Array {
  const bytes: Sized<Uint8Array, 2> = new Uint8Array(2);
  return →bytes;
}`,
    'a choice between a name and a copy': inside('const a = →ok ? p : copy(p);'),
    'an assigned object': inside('line.to = →p;'),
    'an assigned parameter': inside('→p = line.to;'),
    'a name that is given a new object': inside('let a = p; →a = copy(p);'),
    'a result that is now a name and now new':
      'export function f(p: Point): Point { if (p.x > 0) return →p; return copy(p); }',
    'a returned part of a local':
      'export function f(p: Point): Point { const line = { from: copy(p), to: copy(p) }; return →line.to; }',
    'an object shared with a class': `class Thing# { constructor(readonly at: Point) {} }\n${inside('const a = new Thing#(→p);')}`,
  },
  rebound: {
    'a name for an object that is replaced': inside('const →to = line.to; line.to = copy(p); n = to.x;'),
    'a name for an object that a function replaces': inside('const →to = line.to; turn(line); n = to.x;'),
    'a name used in the next round of a loop': inside('const →to = line.to; while (ok) { n = to.x; turn(line); }'),
    'a part passed along with its owner':
      'function g#(line: Line, p: Point): void { turn(line); p.x++; }\nexport function f(line: Line): void { g#(line, →line.to); }',
    'one object under two names': `function g#(a: Line, b: Line): number { const to = b.to; turn(a); return to.x; }
export function f(line: Line): number { return g#(line, →line); }`,
  },
  borrowed: {
    'a string from a text that then changes': inside("const →a = tag.text.slice(1); tag.text.clear(); ok = a === '';"),
    'a string passed along with its changing text': inside('retell(tag, →tag.text.toString());'),
    'a loop over a text that changes': inside('for (const →a of tag.text) tag.text.set(a);'),
    'a string from a text that is stored': inside('tag.name = →tag.text.toString();'),
    'a template that a function stores': inside('rename(tag, →`${n}`);'),
    'a template in a `let`': inside('let →a = `${n}`; a = s;'),
    'a string that outlives its text': inside(
      "let a = ''; { const text = new Text(4); a = →text.toString(); } ok = a === '';",
    ),
    'a returned array': 'export function f(n: number): readonly number[] { return →[n]; }',
    'a copy of a loan': because(UNSIZED, 'export function f(loan: Loan): Loan { return →copy(loan); }'),
    'an overwritten loan': because(UNSIZED, 'export function f(a: Loan, b: Loan): void { →overwrite(a, b); }'),
    'a view of an array with no name': inside('const a: Loan = { bytes: →copy(bag.bytes) };'),
    'a constant view': 'const A#: Sized<Uint8Array, 2> = new Uint8Array(2);\nexport const B: →Uint8Array = A#;',
  },
  kind: {
    'an assigned tag': inside("→order.kind = 'go';"),
    'a name for a part of a union that changes': inside(
      "if (order.kind === 'go') { const →to = order.to; overwrite<Order>(order, { kind: 'stop' }); n = to.x; }",
    ),
    'a loop over a part of a union that changes': inside(
      "if (order.kind === 'go') for (const →stop of order.stops) overwrite<Order>(order, { kind: 'stop' });",
    ),
    'a part passed along with its changing union': inside("if (order.kind === 'go') n = halt(order, →order.to);"),
    'a name for an optional that is cleared': inside('const →goal = tag.goal; tag.goal = undefined; n = goal?.x ?? 0;'),
  },
  order: {
    'a change beside a read': inside('n = →bump(p) + p.x;'),
    'a change beside a read through another name': inside('n = →sum(line.to.x, bump(p));'),
    'two changes': inside('const a: Point = →{ y: bump(p), x: bump(p) };'),
    'a change beside a copy': inside('const a: Line = →{ from: copy(p), to: { x: bump(p), y: 0 } };'),
    'a change beside +=': inside('→p.x += bump(p);'),
    'a change beside an index': inside('→bag.bytes[p.x] = bump(p);'),
    'a change beside an index in parentheses': inside('→(bag.bytes[p.x]) = bump(p);'),
    'a change beside an item of a list': inside('→bag.points.at(0).x = drain(bag);'),
    'a change in the target of <<=': inside('→bag.bytes[bump(p)] <<= 1;'),
    'an assignment as a value': inside('p.x = →p.y = 1;'),
    'n++ as a value': inside('p.x = →n++;'),
    '--n as a value': inside('p.x = →--n;'),
    'a part beside a call that replaces it': inside('→line.to.x = turn(line);'),
    'a change beside a search': inside('n = →POINTS.findIndex((each) => each.x === p.x) + bump(p);'),
    'a change in a template': inside('tag.text.append(→`${p.x}${bump(p)}`);'),
  },
  constant: {
    'a change to a constant': inside('→ORIGIN.x = 1;'),
    'a change through a name': inside('const a = ok ? ORIGIN : p; →a.x++;'),
    'a change by a function': inside('bump(→bag.table[0]);'),
    'a change in a loop': inside('for (const a of POINTS) →a.x = 1;'),
    'an overwritten table': inside('overwrite(→bag.table, POINTS);'),
    'a change to a constant that a function returns': `function g#(): Point { return ORIGIN; }\n${inside('→g#().x = 1;')}`,
    'a change to an array literal': inside('const a = [n]; →a[0] = 1;'),
  },
  temporary: {
    'a change to a literal': inside('bump(→{ x: 1, y: 2 });'),
    'a loop over a copy': inside('for (const a of →copy(bag.points)) n++;'),
    'a search of a copy': inside('const a = →copy(bag.points).find(() => ok);'),
    'a name for a part of an argument': inside('const →a = first(copy(line));'),
    'a name that outlives its object': inside('let a = p; { const b = copy(p); →a = b; } n = a.x;'),
  },
  global: {
    let: '→export let count = 0;',
    'a statement': '→rest();',
    'a constant that calls a function': 'export const THREE = →sum(1, 2);',
  },
  allocation: {
    'an array type': 'export function f(a: →number[]): void {}',
    'a map': inside('const a = →new Map();'),
    'a typed array of no fixed size': inside('const a: Uint8Array = →new Uint8Array(n);'),
    'joined strings': inside('s = →s + s;'),
    '+= on a string': inside('→s += s;'),
    'a table in a table': because(
      'A table inside another must be a constant of its own',
      'export const ALL: readonly (readonly number[])[] = [→[1]];',
    ),
    'an array of objects in a function': because(
      'Only a constant table can hold objects, and none can hold `undefined`',
      inside('const a = →[copy(p)];'),
    ),
  },
  closure: {
    'an arrow in a function': inside('const a: () => number = →() => n;'),
    'a function in a function': inside('→function inner(): void {}'),
    'a function expression': 'export const F: () => number = →function () { return 1; };',
    'a function as a value': 'export const F: (a: number, b: number) => number = →sum;',
    'a predicate that changes something': 'export const F: (p: Point) => number = (p) => →bump(p);',
    'a search that changes something': inside('ok = POINTS.some(() => →bump(p) > 0);'),
    'a search that assigns to a local': inside('ok = POINTS.some(() => { →n++; return ok; });'),
    'a method as a value': `class Thing# { run(): void {} }\n${inside('const a = new Thing#().→run;')}`,
  },
  recursion: {
    'a function that calls itself': 'export function f(): void { →f(); }',
    'functions that call each other': 'export function f(): void { g(); }\nfunction g(): void { →f(); }',
    'a type that holds itself': 'export interface Tree { branches: List<→Tree, 2> }',
  },
  fallthrough: {
    'a case with no end': inside('switch (n) { →case 1: n++; case 2: break; }'),
  },
  library: {
    'Math.floor': inside('n = →Math.floor(n);'),
    'a global function': inside('n = →parseInt(s);'),
    Infinity: inside('n = →Infinity;'),
    'a method of arrays': inside('n = POINTS.→indexOf(p);'),
    "a predicate's length": 'export function f(a: () => number): number { return a.→length; }',
    'code of the characters': `import { designed } from '../characters/design.ts';\n${inside('n = →designed();')}`,
    'Math.max of three': because('The C++ version takes 2 arguments', inside('n = →Math.max(n, 1, 2);')),
    'overwrite as a value': because(
      '`overwrite` must be a statement of its own',
      'export function f(p: Point): void { return →overwrite(p, ORIGIN); }',
    ),
    "a string's length": because(POSITIONS, inside('n = s.→length;')),
    'a slice of a string': because(POSITIONS, inside('s = s.→slice(1);')),
  },
  import: {
    'a file outside shared/': "import { OUTSIDE } from →'../../outside.ts';",
  },
  cycle: {
    'modules that use each other': {
      file: 'shared/cases/a-ring.ts',
      code: "import { START } from './z-ring.ts';\nexport const INNER = 2;\nexport function inner(): number { return →START; }",
    },
  },
  name: {
    'a name that another module has': because(
      '`kFirstTwin` is already the C++ name of `FIRST_TWIN` in shared/cases/a-twin.ts',
      'const →firstTwin = 2;',
    ),
    'words that are spelt alike': because(
      'Two words of Word are both `kAB` in C++',
      "→export type Word = 'a b' | 'a-b';",
    ),
    "a loop's variable, declared again": because(
      'The loop has already declared `a`',
      inside('for (const a of POINTS) { const →a = 1; }'),
    ),
    'a name that the generator adds': because(
      '`dispatch` is already a name in the generated C++',
      'export function →dispatch(): void {}',
    ),
  },
  spelling: {
    'a letter beyond ASCII': inside('const →größe = 1;'),
    'a dollar sign': 'export interface Thing { →$size: number }',
    'a name that C++ reserves': 'export function f(→_Count: number): void {}',
    'a final underscore': '→export function min_(): void {}',
    'a type in lower case': '→export interface thing { size: number }',
  },
  load: {
    'a baked constant that throws': because(
      'Running this throws RangeError: Invalid array length',
      baked('B: readonly number[] = new Array(-1)'),
    ),
  },
  schema: {
    'an odd key': because('A key may hold only letters, digits, `_` and `.`', withFields("→a: flag('a b', {})")),
    'a repeated key': because('The key "a" is taken', withFields("a: flag('a', {}), →b: flag('a', {})")),
    'a reserved key': because('The key "h" is taken', withFields("→a: flag('h', {})")),
    'the key of other packets': because('The key "type" is taken', withFields("→a: flag('type', {})")),
    'an optional with a default': because(
      'A field is optional or has a default, not both',
      withFields("→a: flag('a', { optional: true, default: true })"),
    ),
    'an ignored required field': because(
      'A required field cannot be ignored',
      withFields("→a: number('a', { min: 0, max: 1, outside: 'ignore' })"),
    ),
    'a text with no room': because(
      'A text must have room for a whole number of bytes',
      withFields("→a: text('a', { maxBytes: 0 })"),
    ),
    'a default past its bytes': because(
      'The default is too long',
      withFields("→a: text('a', { maxBytes: 2, default: '虾' })"),
    ),
    'a repeated code': because(
      'Two choices have the same code',
      withFields("→a: choice('a', COLOURS, { codes: { red: 1, blue: 1 } })"),
    ),
    'a fraction as a code': because(
      'A code must be a 32-bit integer',
      withFields("→a: choice('a', COLOURS, { codes: { red: 0.5, blue: 1 } })"),
    ),
    'a fraction in a range': because(
      'The range and the default must be 32-bit integers',
      withFields("→a: number('a', { min: 0, max: 0.5 })"),
    ),
    'a default outside its range': because(
      'The range 0 to 1 is empty, or leaves out the default',
      withFields("→a: number('a', { min: 0, max: 1, default: 2 })"),
    ),
    'too many decimals': because(DECIMALS, withFields("→a: number('a', { min: 0, max: 1, decimals: 7 })")),
    'negative decimals': because(DECIMALS, withFields("→a: number('a', { min: 0, max: 1, decimals: -1 })")),
    'no fields': because('A schema needs a field', withFields('').replace(', {\n', ', →{\n')),
    'an encoding past the limit': because(
      'The longest R# takes 104 bytes, but 99 is the limit',
      withFields("a: text('a', { maxBytes: 16 })").replace('S#', '→S#'),
    ),
    'the defaults of a required field': because(
      '`a` has no default',
      `${withFields("a: flag('a', {})")}\nexport function f(): R# { return →defaults(S#); }`,
    ),
  },
  wire: {
    'a released key that is gone': because(
      'In Released, the released key "old" is gone',
      withFields("a: flag('a', { default: true })").replace('export type R#', '→export type Released'),
    ),
  },
  state: {
    'a table that may hold no row': {
      file: 'shared/pet/table.ts',
      code: SMALL_PROJECT['shared/pet/table.ts'].replace('() => true', '(ms) => ms > 0').replace('TABLE', '→TABLE'),
      reason: 'The last row must be `() => true`, so that one always holds',
    },
  },
  art: {
    'a state with no clip': {
      file: 'shared/spec/states.ts',
      code: SMALL_PROJECT['shared/spec/states.ts'].replace("'sleep'", "→'sleep'"),
      reason: 'The crab has no art for "sleep"',
    },
  },
};
