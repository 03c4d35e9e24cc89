import { Node, SyntaxKind, type TypeAliasDeclaration, type VariableDeclaration } from 'ts-morph';
import type { Field, Schema } from '../../../shared/runtime/schema.ts';
import { BOOL, choicesOf, INT, isRequiredField, type SchemaMember, type SchemaStruct, type Type } from '../model.ts';
import { refuse } from '../refusal.ts';
import { commentOn } from './comments.ts';
import { enumListedBy } from './enums.ts';
import { readExpression } from './expressions.ts';
import { isInteger } from './folding.ts';
import { originOf, type Reader } from './reader.ts';
import { portableNameOf, portableString } from './spelling.ts';
import { optionalOf } from './types.ts';

const MAX_DECIMALS = 6;
/** A control character takes six bytes in JSON, as in `\u001b`. */
const LONGEST_ESCAPE = 6;

/** The constant `BEACON` in the type `Values<typeof BEACON>`. */
export function schemaBehind(type: Node, reader: Reader): VariableDeclaration | undefined {
  if (!Node.isTypeReference(type) || reader.runtimeName(type.getTypeName()) !== 'Values') return undefined;
  const [query] = type.getTypeArguments();
  const origin = Node.isTypeQuery(query) ? originOf(query.getExprName()) : undefined;
  return Node.isVariableDeclaration(origin) ? origin : undefined;
}

function typeOfField(field: Field, call: Node, reader: Reader): Type {
  if (field.kind === 'text')
    return { kind: 'text', capacity: { kind: 'number', type: INT, text: String(field.maxBytes) } };
  if (field.kind !== 'choice') return field.kind === 'flag' ? BOOL : INT;
  const words = (Node.isCallExpression(call) && call.getArguments()[1]) || refuse('syntax', call);
  return { kind: 'enum', declaration: enumListedBy(readExpression(words, reader), words) };
}

function faultOf(field: Field, takenKeys: readonly string[]): string | undefined {
  if (!/^[\w.]+$/.test(field.key)) return 'A key may hold only letters, digits, `_` and `.`';
  if (takenKeys.includes(field.key)) return `The key "${field.key}" is taken`;
  if (field.optional && field.default !== undefined) return 'A field is optional or has a default, not both';
  if ('outside' in field && field.outside === 'ignore' && isRequiredField(field))
    return 'A required field cannot be ignored';
  if (field.kind === 'text' && !(isInteger(field.maxBytes) && field.maxBytes > 0))
    return 'A text must have room for a whole number of bytes';
  if (field.kind === 'text' && Buffer.byteLength(field.default ?? '') > field.maxBytes)
    return 'The default is too long';
  if (field.kind === 'choice' && field.codes) {
    const codes = Object.values(field.codes);
    if (!codes.every(isInteger)) return 'A code must be a 32-bit integer';
    if (new Set(codes).size !== codes.length) return 'Two choices have the same code';
  }
  if (field.kind !== 'number') return undefined;
  const { min, max, decimals = 0, default: usual = min } = field;
  if (![min, max, usual].every(isInteger)) return 'The range and the default must be 32-bit integers';
  if (usual < min || usual > max) return `The range ${min} to ${max} is empty, or leaves out the default`;
  const isWritable = isInteger(decimals) && decimals >= 0 && decimals <= MAX_DECIMALS;
  return isWritable ? undefined : `A number has 0 to ${MAX_DECIMALS} decimals`;
}

function longestValueBytes(member: SchemaMember): number {
  const { field } = member;
  const longest = (texts: string[]): number => Math.max(...texts.map((text) => Buffer.byteLength(text)));
  switch (field.kind) {
    case 'flag':
      return 'false'.length;
    case 'text':
      return field.maxBytes * (field.plain ? 1 : LONGEST_ESCAPE) + 2;
    case 'choice':
      return longest(choicesOf(member).map((word) => JSON.stringify(field.codes?.[word] ?? word)));
    case 'number':
      return longest([field.min, field.max].map((end) => (end / 10 ** (field.decimals ?? 0)).toFixed(field.decimals)));
  }
}

export function readSchema(alias: TypeAliasDeclaration, constant: VariableDeclaration, reader: Reader): SchemaStruct {
  if (!constant.isExported()) refuse('syntax', constant, 'A schema must be exported');
  if (!reader.isMadeBy(constant, 'schema')) refuse('type', alias, '`Values` needs a constant that `schema` has made');
  const literal = constant.getInitializerIfKindOrThrow(SyntaxKind.CallExpression).getArguments()[1];
  if (!Node.isObjectLiteralExpression(literal)) refuse('syntax', literal);
  if (literal.getProperties().length === 0) refuse('schema', literal, 'A schema needs a field');
  if (alias.getSourceFile() !== constant.getSourceFile())
    refuse('type', alias, 'This type must stand beside its schema');
  const module = reader.moduleOf(constant);
  const schema = reader.sources.exported(module.path, constant.getName()) as Schema;

  const takenKeys = ['type', ...(schema.reserved ?? [])];
  const members = literal.getProperties().map((property): SchemaMember => {
    if (!Node.isPropertyAssignment(property) || !Node.isIdentifier(property.getNameNode())) refuse('syntax', property);
    const field = schema.fields[property.getName()];
    const fault = faultOf(field, takenKeys);
    if (fault) refuse('schema', property, fault);
    if (field.kind === 'text') portableString(field.default ?? '', property);
    takenKeys.push(field.key);
    const type = typeOfField(field, property.getInitializerOrThrow(), reader);
    return {
      name: portableNameOf(property),
      type: field.optional ? optionalOf(type, property) : type,
      field,
      ...commentOn(property),
    };
  });

  const longestBytes = members.reduce(
    (sum, member) => sum + `"${member.field.key}":,`.length + longestValueBytes(member),
    1,
  );
  if (longestBytes > schema.maxBytes) {
    refuse(
      'schema',
      constant,
      `The longest ${alias.getName()} takes ${longestBytes} bytes, but ${schema.maxBytes} is the limit`,
    );
  }
  const { comment } = commentOn(constant.getVariableStatementOrThrow());
  return reader.add({ kind: 'struct', name: alias.getName(), module, comment, members, longestBytes }, alias);
}
