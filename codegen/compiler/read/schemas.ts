import { Node, SyntaxKind, type TypeAliasDeclaration, type VariableDeclaration } from 'ts-morph';
import { longestBytesOf, MAX_JSON_DEPTH, nestingOf } from '../../../shared/runtime/json.ts';
import type { Field, Schema } from '../../../shared/runtime/schema.ts';
import {
  BOOL,
  type Expression,
  INT,
  isRequiredField,
  isSchema,
  type SchemaMember,
  type SchemaStruct,
  type Type,
} from '../model.ts';
import { refuse } from '../refusal.ts';
import { commentOn } from './comments.ts';
import { enumListedBy } from './enums.ts';
import { readExpression } from './expressions.ts';
import { isInteger } from './folding.ts';
import { originOf, type Reader } from './reader.ts';
import { portableNameOf, portableString } from './spelling.ts';

const MAX_DECIMALS = 6;

/** The constant `BEACON` in the type `Values<typeof BEACON>`. */
export function schemaBehind(type: Node, reader: Reader): VariableDeclaration | undefined {
  if (!Node.isTypeReference(type) || reader.runtimeName(type.getTypeName()) !== 'Values') return undefined;
  const [query] = type.getTypeArguments();
  const origin = Node.isTypeQuery(query) ? originOf(query.getExprName()) : undefined;
  return Node.isVariableDeclaration(origin) ? origin : undefined;
}

function capacityOf(count: number): Expression {
  return { kind: 'number', type: INT, text: String(count) };
}

/** The words, item or schema that a field is given. It follows the key, if there is one. */
function subjectOf(field: Field, call: Node, reader: Reader): Node {
  const isWrittenOut = Node.isCallExpression(call) && reader.runtimeName(call.getExpression()) === field.kind;
  return (isWrittenOut && call.getArguments()[field.key === '' ? 0 : 1]) || refuse('syntax', call);
}

function nestedType(name: Node, reader: Reader): Type {
  const declaration = Node.isIdentifier(name) ? reader.resolve(name) : undefined;
  if (declaration && isSchema(declaration)) return { kind: 'struct', declaration };
  return refuse('annotation', name, 'A schema inside another needs a constant and a type of its own');
}

function typeOfField(field: Field, call: Node, reader: Reader): Type {
  if (field.kind === 'flag') return BOOL;
  if (field.kind === 'number') return INT;
  if (field.kind === 'text') return { kind: 'text', capacity: capacityOf(field.maxBytes) };
  const subject = subjectOf(field, call, reader);
  if (field.kind === 'object') return nestedType(subject, reader);
  if (field.kind === 'choice')
    return { kind: 'enum', declaration: enumListedBy(readExpression(subject, reader), subject) };
  const item = field.item.kind === 'object' ? nestedType(subject, reader) : typeOfField(field.item, subject, reader);
  return { kind: 'list', item, capacity: capacityOf(field.maxItems) };
}

function faultOfList({ item, maxItems }: Field & { kind: 'list' }): string | undefined {
  if (!(isInteger(maxItems) && maxItems > 0)) return 'A list must have room for a whole number of items';
  if (item.kind === 'list') return 'A list cannot hold lists, but it can hold objects that do';
  if (item.key !== '') return 'An item is a schema, or a field without a key';
  if (!isRequiredField(item) || ('outside' in item && item.outside === 'ignore'))
    return 'An item cannot be optional, have a default or be ignored';
  return faultOfValue(item);
}

function faultOf(field: Field, takenKeys: readonly string[]): string | undefined {
  if (!/^[\w.]+$/.test(field.key)) return 'A key may hold only letters, digits, `_` and `.`';
  if (takenKeys.includes(field.key)) return `The key "${field.key}" is taken`;
  if (field.optional && field.default !== undefined) return 'A field is optional or has a default, not both';
  if ('outside' in field && field.outside === 'ignore' && isRequiredField(field))
    return 'A required field cannot be ignored';
  if (1 + nestingOf(field) > MAX_JSON_DEPTH) return `Objects and lists can be nested at most ${MAX_JSON_DEPTH} deep`;
  return faultOfValue(field);
}

function faultOfValue(field: Field): string | undefined {
  if (field.kind === 'list') return faultOfList(field);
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
      type: field.optional ? { kind: 'optional', item: type } : type,
      field,
      ...commentOn(property),
    };
  });

  const longestBytes = longestBytesOf(members.map(({ field }) => field));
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
