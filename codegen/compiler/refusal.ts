import type { Node, SourceFile } from 'ts-morph';

type Rules = Record<string, readonly [problem: string, remedy: string]>;

/** Every reason for which the compiler refuses code, with its remedy. */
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
  operator: ['This operator differs between the languages', 'Use `===`, `!==`, `>>`, or a function of the runtime'],
  number: ['Numbers are 32-bit integers', 'Count in a smaller unit, such as hundredths'],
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
  constant: ['Constants and tables lie in read-only memory and cannot change', 'Change a `copy` instead'],
  temporary: ['This object has no name, so it cannot be changed or referred to later', 'Put it in a `const` first'],
  global: [
    'A module may hold no changing state, and runs no code as it loads',
    'Keep the state in a struct and pass it',
  ],
  allocation: ['The C++ uses no heap', 'Use a `List`, a `Text`, a `Sized` typed array, or a constant table'],
  closure: [
    'An arrow function can only be a predicate in a constant, or the test of a search, and must change nothing',
    'Declare a function and call it',
  ],
  recursion: ['Recursion has no bound on the stack', 'Use a loop'],
  fallthrough: ['This case runs on into the next', 'End it with `break` or `return`'],
  library: ['The C++ runtime has no such function', 'Use one that docs/subset.md lists, or compiled code'],
  import: [
    'Only the other compiled files and the runtime can be imported',
    'Move the code into a compiled file, or pass its result in',
  ],
  cycle: ['Headers cannot include each other', 'Move what both modules need into a third'],
  name: ['All modules are one namespace in C++', 'Rename one of the two'],
  spelling: [
    'C++ cannot take this name',
    'Use ASCII letters and digits, with single underscores between them, and begin a type with a capital',
  ],
  load: ['A module throws as the compiler runs it', 'Fix the code that it runs or imports'],
  schema: ['The schema cannot be encoded as it stands', 'Change the field or the limit'],
} as const satisfies Rules;

export type Rule = keyof typeof RULES;

export interface Place {
  /** As the user would type it. */
  file: string;
  line: number;
  column: number;
  code: string;
}

/** What refusals call each source. */
export const FILE_NAMES = new WeakMap<SourceFile, string>();

export class Refusal extends Error {
  constructor(
    readonly rule: string,
    readonly place: Place,
    detail?: string,
    rules: Rules = RULES,
  ) {
    const [problem, remedy] = rules[rule];
    const lines = [
      `${place.file}:${place.line}:${place.column}: ${detail ?? problem} [${rule}]`,
      `  ${place.code}`,
      `  ${place.code.slice(0, place.column - 1).replace(/\S/g, ' ')}^`,
      `  ${remedy}.`,
    ];
    super(lines.join('\n'));
  }
}

/** Everything that is wrong with the sources, so that one run names it all. */
export class Refusals extends Error {
  constructor(readonly all: Refusal[]) {
    super(all.map((refusal) => refusal.message).join('\n\n'));
  }
}

export function fileNameOf(source: SourceFile): string {
  return FILE_NAMES.get(source) ?? source.getFilePath();
}

export function placeOf(node: Node, position = node.getStart()): Place {
  const source = node.getSourceFile();
  const { line, column } = source.getLineAndColumnAtPos(position);
  const code = source.getFullText().split(/\r?\n/)[line - 1];
  return { file: fileNameOf(source), line, column, code };
}

export function refuseAny(refusals: Refusal[]): void {
  if (refusals.length > 0) throw new Refusals(refusals);
}

export function refuse(rule: Rule, node: Node, detail?: string): never {
  throw new Refusal(rule, placeOf(node), detail);
}
