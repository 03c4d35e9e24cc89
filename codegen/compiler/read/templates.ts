// Template literals. C++ builds each in a text, whose capacity is given or can be worked out.
import { Node } from 'ts-morph';
import {
  bindingsOf,
  builtinCall,
  type Expression,
  heldBy,
  isPlain,
  numberOf,
  operandsOf,
  STRING,
  type Type,
  type Variable,
} from '../model.ts';
import { refuse } from '../refusal.ts';
import { converted } from './conversions.ts';
import { readExpression } from './expressions.ts';
import { folded, resolved } from './folding.ts';
import { checkAnyOrder } from './order.ts';
import type { Reader } from './reader.ts';
import { portableString } from './spelling.ts';

const LONGEST_NUMBER = String(-(2 ** 31)).length;

const stringOf = (value: string): Expression => ({ kind: 'word', type: STRING, value });
const most = (counts: number[]): number => counts.reduce((a, b) => Math.max(a, b), 0);

/** The most bytes that any string in a value can have. `known` has that of the parameters. */
function longestIn(expression: Expression, known = new Map<Variable, number>()): number {
  const value = resolved(expression);
  const ofAll = (parts: Expression[], given = known): number => most(parts.map((part) => longestIn(part, given)));
  const type = heldBy(value.type);
  if (value.kind === 'word') return Buffer.byteLength(value.value);
  if (type.kind === 'enum') return ofAll(type.declaration.words.map(stringOf));
  if (type.kind === 'text') return Number(folded(type.capacity) ?? Infinity);
  if (type.kind === 'int' || type.kind === 'bool') return 0;
  // A class or a schema gives its members values of its own.
  if (value.kind === 'blank') return value.type.kind === 'struct' ? Infinity : 0;
  if (value.kind === 'variable') return value.variable.isChanged ? Infinity : (known.get(value.variable) ?? Infinity);
  if (value.kind === 'predicateCall') return Infinity;
  if (value.kind === 'index') return longestIn(value.owner, known);
  if (value.kind !== 'call') return ofAll(operandsOf(value));
  if (value.declaration.method?.isConstructor) return Infinity;
  const given = bindingsOf(value).map(([parameter, argument]) => [parameter, longestIn(argument, known)] as const);
  return ofAll(value.declaration.summary.results, new Map(given));
}

function longestPart(part: Expression): number {
  if (part.type.kind === 'bool') return 'false'.length;
  return part.type.kind === 'int' ? String(folded(part) ?? '').length || LONGEST_NUMBER : longestIn(part);
}

const longestOfAll = (parts: Expression[]): number => parts.reduce((sum, part) => sum + longestPart(part), 0);

/** A template inside another needs no text of its own. */
function partsOfString(value: Expression): Expression[] {
  const text = value.kind === 'lend' ? value.operand : undefined;
  const isWhole = text?.kind === 'builtin' && text.name === 'textOf' && longestOfAll(text.args) <= longestIn(text);
  return isWhole ? text.args : [value];
}

function readPart(node: Node, reader: Reader): Expression[] {
  if (Node.isTemplateExpression(node)) return readParts(node, reader);
  const value = readExpression(node, reader);
  if (!isPlain(value.type) && value.type.kind !== 'text')
    refuse('type', node, 'Only numbers, booleans, words, strings and texts can be written');
  return value.type.kind === 'int' || value.type.kind === 'bool'
    ? [value]
    : partsOfString(converted(value, STRING, node));
}

/** The strings, numbers and booleans of which a string is made, in order. */
export function readParts(node: Node, reader: Reader): Expression[] {
  if (!Node.isTemplateExpression(node)) return readPart(node, reader);
  const literal = (text: string): Expression[] => (text === '' ? [] : [stringOf(portableString(text, node))]);
  const spans = node.getTemplateSpans();
  const parts = [
    ...literal(node.getHead().getLiteralText()),
    ...spans.flatMap((span) => [
      ...readPart(span.getExpression(), reader),
      ...literal(span.getLiteral().getLiteralText()),
    ]),
  ];
  checkAnyOrder(parts, node);
  return parts;
}

/** A new text with as much of the parts as fits. */
export function textFrom(parts: Expression[], type: Type): Expression {
  if (parts.length > 1 || parts[0].type.kind !== 'string') return builtinCall('textOf', type, parts);
  return parts[0].kind === 'word' && parts[0].value === ''
    ? { kind: 'blank', type }
    : { kind: 'aggregate', type, items: [{ comment: [], value: parts[0] }] };
}

function textWithRoom(bytes: number, node: Node): Type {
  if (bytes === Infinity) refuse('unbounded', node);
  return { kind: 'text', capacity: numberOf(Math.max(bytes, 1)) };
}

/** Each of some strings in a text, of a capacity that suits them all. */
export function textsFor(values: Expression[], node: Node): Expression[] {
  const type = textWithRoom(most(values.map((value) => longestIn(value))), node);
  return values.map((value) => textFrom(partsOfString(value), type));
}

export function readTemplate(node: Node, reader: Reader): Expression {
  const parts = readParts(node, reader);
  const known = parts.map(folded);
  if (!reader.isInsideCode(node) && known.every((part) => part !== undefined)) return stringOf(known.join(''));
  if (parts.length === 1 && parts[0].type.kind === 'string') return parts[0];
  return { kind: 'lend', type: STRING, operand: textFrom(parts, textWithRoom(longestOfAll(parts), node)) };
}
