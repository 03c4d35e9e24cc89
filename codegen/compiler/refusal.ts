import type { Node } from 'ts-morph';

/** Every reason for which the generator refuses shared/, with its remedy. The docs' table is made from this. */
export const RULES = {
  typescript: ['TypeScript itself finds an error', 'Fix it as your editor suggests'],
  syntax: [
    'This construct has no C++ counterpart',
    'Say it with `if`, `switch`, loops, functions, interfaces and classes',
  ],
  type: ['This type has no C++ counterpart', 'Use one of the types in docs/subset.md, and give a union a name'],
  annotation: ['The type cannot be told from the value', 'Write the type out'],
  mismatch: ['C++ tells types apart by name, not by shape', 'Build a value of the type that is asked for'],
  division: ['`/` gives a fraction in TypeScript and an integer in C++', 'Use `div(a, b)`, which rounds towards zero'],
  operator: ['This operator differs between the languages', 'Use `===`, `!==`, `>>`, or a function of shared/runtime'],
  number: ['Numbers are 32-bit integers', 'Use fixed point, as shared/maths/fixed.ts does'],
  undefined: ['C++ leaves the result undefined', 'Keep it in range, or use `wrapAdd`, `wrapMul` or `mulShift`'],
  string: ['A string may hold no zero, and no half of a surrogate pair', 'Keep bytes in a table of numbers'],
  unbounded: ['The length of this string has no limit that can be told', 'Put it in a text, as in `new Text(40, …)`'],
  truthiness: ['Only a boolean, or an object that may be missing, is true or false', 'Compare it, as in `count !== 0`'],
  comparison: [
    'Objects compare by identity and words by spelling, but not in C++',
    'Compare numbers, or test words for equality',
  ],
  alias: [
    'TypeScript would share this object, where C++ copies it',
    'Store `copy(value)`, or change an object with `overwrite(target, value)`',
  ],
  rebound: [
    'This names an object that is then replaced, and only TypeScript would keep the old one',
    'Take a `copy`, or change the object with `overwrite(target, value)`',
  ],
  borrowed: [
    'This string or array belongs to something else, which changes or ends while it is still needed',
    'Keep it in a `Text` or a `Sized` array of its own',
  ],
  kind: [
    'A tagged union or an optional changes only as a whole, and that ends every name for its old parts',
    'Use `overwrite` on a union, and `copy` a part that you still need',
  ],
  order: [
    'C++ may evaluate these parts in another order',
    'Give the part that changes something a statement of its own',
  ],
  constant: ['Constants and tables lie in flash and cannot change', 'Change a `copy` instead'],
  temporary: ['This object has no name, so it cannot be changed or referred to later', 'Put it in a `const` first'],
  global: [
    'A module may hold no changing state, and runs no code as it loads',
    'Keep the state in a struct and pass it',
  ],
  allocation: ['The firmware has no heap', 'Use a `List`, a `Text`, a `Sized` typed array, or a constant table'],
  closure: [
    'An arrow function can only be a predicate in a constant, or the test of a search, and must change nothing',
    'Declare a function and call it',
  ],
  recursion: ['Recursion has no bound on the stack', 'Use a loop'],
  fallthrough: ['This case runs on into the next', 'End it with `break` or `return`'],
  library: ['The firmware has no such function', 'Use one that docs/subset.md lists, or compiled code'],
  import: ['shared/ imports nothing from outside itself', 'Move the code into shared/, or pass its result in'],
  cycle: ['Headers cannot include each other', 'Move what both modules need into a third'],
  name: ['All of shared/ is one namespace in C++', 'Rename one of the two'],
  spelling: [
    'C++ cannot take this name',
    'Use ASCII letters and digits, with single underscores between them, and begin a type with a capital',
  ],
  load: ['A module throws as the generator runs it', 'Fix the code that it runs or imports'],
  schema: ['The schema cannot be encoded as it stands', 'Change the field or the limit'],
  wire: [
    'Flashed devices and stored files rely on the released format',
    'Leave the field as it was, and add an optional one',
  ],
  state: ['Every state needs a row that can win, and the last row must always hold', 'Edit shared/pet/table.ts'],
  art: ['Every built-in character needs a clip for every state', 'Add the clip under shared/characters'],
} as const satisfies Record<string, readonly [problem: string, remedy: string]>;

export type Rule = keyof typeof RULES;

export interface Place {
  /** From the project's root. */
  file: string;
  line: number;
  column: number;
  code: string;
}

export class Refusal extends Error {
  constructor(
    readonly rule: Rule,
    readonly place: Place,
    detail?: string,
  ) {
    const [problem, remedy] = RULES[rule];
    const lines = [
      `${place.file}:${place.line}:${place.column}: ${detail ?? problem} [${rule}]`,
      `  ${place.code}`,
      `  ${place.code.slice(0, place.column - 1).replace(/\S/g, ' ')}^`,
      `  ${remedy}.`,
    ];
    super(lines.join('\n'));
  }
}

/** Everything that is wrong with shared/, so that one run names it all. */
export class Refusals extends Error {
  constructor(readonly all: Refusal[]) {
    super(all.map((refusal) => refusal.message).join('\n\n'));
  }
}

export function placeOf(node: Node, position = node.getStart()): Place {
  const source = node.getSourceFile();
  const { line, column } = source.getLineAndColumnAtPos(position);
  const path = source.getFilePath();
  const code = source.getFullText().split(/\r?\n/)[line - 1];
  return { file: path.slice(path.lastIndexOf('/shared/') + 1), line, column, code };
}

export function refuseAny(refusals: Refusal[]): void {
  if (refusals.length > 0) throw new Refusals(refusals);
}

export function refuse(rule: Rule, node: Node, detail?: string): never {
  throw new Refusal(rule, placeOf(node), detail);
}
