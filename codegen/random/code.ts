// TypeScript as a tree of pieces, which prints with no parentheses to spare and can be made smaller piece by piece.

/** From the loosest to the tightest. */
const LEVELS = ['?:', '??', '||', '&&', '|', '^', '&', '=== !==', '< <= > >=', '<< >>', '+ -', '* %', 'prefix', 'atom'];
const levelOf = (operator: string): number => LEVELS.findIndex((row) => row.split(' ').includes(operator));

/** Ends each top-level name. Programs that are compiled together each get another ending in its place. */
export const OWN = '§';

export interface Code {
  parts: Part[];
  /** Of the operator at its top. Without one, it is that of its only part, or else an atom. */
  level?: number;
  /** It is put in parentheses if it binds more loosely than this. */
  needs?: number;
  /** Any piece inside it with the same role can take its place, and the program stays free of bugs. */
  role?: string;
  /** So can this. */
  simplest?: string;
}

export type Part = Code | string | number;

/** Pieces, each with what takes its place. */
export type Edits = ReadonlyMap<Code, Part>;

export function code(texts: TemplateStringsArray, ...parts: Part[]): Code {
  return { parts: texts.flatMap((text, index) => (index < parts.length ? [text, parts[index]] : [text])) };
}

export function joined(parts: Part[], separator = ', '): Code {
  return { parts: parts.flatMap((part, index) => (index === 0 ? [part] : [separator, part])) };
}

export const inRole = (role: string, part: Part, simplest?: string): Code => ({ parts: [part], role, simplest });

/** A statement or a declaration, which a smaller program may do without. */
export const removable = (part: Part): Code => inRole('statement', code`${part}\n`, '');

export const block = (statements: Part[]): Code => code`{\n${joined(statements, '')}}`;

const operand = (part: Part, needs: number): Code => ({ parts: [part], needs });

/** What goes before a dot or an index. */
export const owner = (part: Part): Code => operand(part, levelOf('atom'));

export function binary(left: Part, operator: string, right: Part): Code {
  const level = levelOf(operator);
  // `??` may not stand bare beside `||` or `&&`.
  const sides = operator === '??' ? [levelOf('|'), levelOf('|')] : [level, level + 1];
  return { ...code`${operand(left, sides[0])} ${operator} ${operand(right, sides[1])}`, level };
}

export function prefix(operator: string, part: Part): Code {
  // Two signs side by side would be `--` or `++`.
  const gap = '+-'.includes(operator) ? ' ' : '';
  return { ...code`${operator}${gap}${operand(part, levelOf('prefix'))}`, level: levelOf('prefix') };
}

export function conditional(condition: Part, whenTrue: Part, whenFalse: Part): Code {
  return { ...code`${operand(condition, levelOf('??'))} ? ${whenTrue} : ${whenFalse}`, level: levelOf('?:') };
}

export function edited(part: Part, edits: Edits): Part {
  const other = typeof part === 'object' ? edits.get(part) : undefined;
  return other === undefined ? part : edited(other, edits);
}

function printed(given: Part, edits: Edits): { text: string; level: number } {
  const part = edited(given, edits);
  if (typeof part !== 'object') return { text: String(part), level: levelOf('atom') };
  const parts = part.parts.map((each) => printed(each, edits));
  const text = parts.map((each) => each.text).join('');
  const level = part.level ?? (parts.length === 1 ? parts[0].level : levelOf('atom'));
  return level < (part.needs ?? 0) ? { text: `(${text})`, level: levelOf('atom') } : { text, level };
}

export const textOf = (part: Part, edits: Edits = new Map()): string => printed(part, edits).text;

/** A program's text, for a person to read. */
export function laidOut(text: string): string {
  let depth = 0;
  const lines = text.replaceAll(OWN, '').trimEnd().split('\n');
  return lines
    .map((line) => {
      if (line.startsWith('}')) depth--;
      return '  '.repeat(line.endsWith('{') ? depth++ : depth) + line;
    })
    .join('\n');
}
