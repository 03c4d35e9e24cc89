// Edits JSON as text. Removing the last member of a list or an object undoes appending it, byte for byte.
import { createScanner, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { describeParseError } from '../../../../base/store/json-fault.ts';

export type Path = (string | number)[];

const endOf = (node: Node): number => node.offset + node.length;

function endsInLineComment(gap: string): boolean {
  const lastComment = [...gap.matchAll(/\/\/.*|\/\*[\s\S]*?\*\//g)].at(-1);
  return Boolean(lastComment?.[0].startsWith('//')) && gap.endsWith(lastComment?.[0] ?? '');
}

export class JsonText {
  private root!: Node;
  private readonly newline: string;
  private readonly indent: string;

  /** Throws, naming the line, unless the text is JSON. Comments and a byte order mark are allowed. */
  constructor(public text: string) {
    this.parse();
    this.newline = text.includes('\r\n') ? '\r\n' : '\n';
    this.indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  }

  /** Of two equal keys the last counts, as it does for the agents. */
  at(path: Path): Node | undefined {
    return path.reduce<Node | undefined>((node, step) => {
      if (typeof step === 'number') return node?.type === 'array' ? node.children?.[step] : undefined;
      if (node?.type !== 'object') return undefined;
      return node.children?.findLast(({ children }) => children?.[0].value === step)?.children?.[1];
    }, this.root);
  }

  /** The keys of an object, or the indices of a list. */
  stepsIn(path: Path): Path {
    const node = this.at(path);
    return (node?.children ?? []).map(({ children }, index) => (node?.type === 'object' ? children?.[0].value : index));
  }

  /** The spaces and comments in a list or an object that has no members. */
  fillingOf(path: Path): string | undefined {
    const node = this.at(path);
    return node?.children?.length === 0 ? this.text.slice(node.offset + 1, endOf(node) - 1) : undefined;
  }

  setFilling(path: Path, filling: string): void {
    const node = this.at(path) as Node;
    this.splice(node.offset + 1, endOf(node) - 1, filling);
  }

  faultAt(offset: number, cause: string): Error {
    return new Error(`line ${this.text.slice(0, offset).split('\n').length}: ${cause}`);
  }

  append(path: Path, value: unknown, key?: string): void {
    const node = this.at(path) as Node;
    const last = node.children?.at(-1);
    const closing = endOf(node) - 1;
    const from = last ? endOf(last) : node.offset + 1;
    const comments = this.text.slice(from, closing).trimEnd();
    const rest = this.text.slice(from + comments.length, closing);
    const label = key === undefined ? '' : `${JSON.stringify(key)}: `;

    if (last && !/[\r\n]/.test(this.text.slice(node.offset, closing))) {
      this.splice(from, closing, `,${comments} ${label}${JSON.stringify(value)}${rest}`);
      return;
    }
    const margin = last ? this.marginAt(last.offset) : this.marginAt(node.offset) + this.indent;
    const member = `${this.newline}${margin}${label}${this.format(value, margin)}`;
    // Spaces at the end of a line comment would become part of it, so they stay behind the new member.
    const ending = last || rest.includes('\n') ? rest : this.newline + this.marginAt(node.offset);
    this.splice(from, closing, `${last ? ',' : ''}${comments}${member}${ending}`);
  }

  replace(path: Path, value: unknown): void {
    const node = this.at(path) as Node;
    this.splice(node.offset, endOf(node), this.format(value, this.marginAt(node.offset)));
  }

  /** Replaces the first characters of a text. The rest keeps its spelling, escapes and all. */
  replaceStart(path: Path, length: number, start: string): void {
    const node = this.at(path) as Node;
    const spelled = this.text.slice(node.offset + 1, endOf(node) - 1).match(/\\u.{4}|\\.|./gs) ?? [];
    const from = node.offset + 1;
    this.splice(from, from + spelled.slice(0, length).join('').length, JSON.stringify(start).slice(1, -1));
  }

  /** Takes a member out with its comma and the space before it. Comments around it stay. */
  remove(path: Path): void {
    const value = this.at(path) as Node;
    const member = value.parent?.type === 'property' ? value.parent : value;
    const siblings = member.parent?.children ?? [];
    const index = siblings.indexOf(member);
    const beforeComma = siblings[index + 1] ? member : siblings[index - 1];
    const comma = beforeComma && this.tokenAfter(beforeComma);

    let start = this.text.slice(0, member.offset).trimEnd().length;
    const endsLine = /^,?[ \t]*\r?\n/.test(this.text.slice(endOf(member)));
    // What follows must not slip into a line comment above.
    const gapStart = index > 0 ? endOf(siblings[index - 1]) : member.parent?.offset;
    if (!endsLine && endsInLineComment(this.text.slice(gapStart, start))) start = member.offset;

    const cuts = [[start, endOf(member)], ...(comma === undefined ? [] : [[comma, comma + 1]])];
    for (const [from, to] of cuts.sort(([a], [b]) => b - a)) this.text = this.text.slice(0, from) + this.text.slice(to);
    this.parse();
  }

  private tokenAfter(node: Node): number {
    const scanner = createScanner(this.text, true);
    scanner.setPosition(endOf(node));
    scanner.scan();
    return scanner.getTokenOffset();
  }

  private marginAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
  }

  private format(value: unknown, margin: string): string {
    return JSON.stringify(value, null, this.indent).replaceAll('\n', this.newline + margin);
  }

  private splice(from: number, to: number, text: string): void {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    this.parse();
  }

  private parse(): void {
    const errors: ParseError[] = [];
    this.root = parseTree(this.text.replace(/^\uFEFF/, ' '), errors) as Node;
    if (errors.length > 0) throw new Error(describeParseError(this.text, errors[0]));
  }
}
