import type { Field } from '../../shared/runtime/schema.ts';
import { isSchema, type SchemaMember, type SchemaStruct, valueTypeOf } from '../compiler/model.ts';
import { constantName, docComment, NOTICE } from './words.ts';

/** The name of the union of words or of the schema that a member holds. */
function declaredName(member: SchemaMember): string {
  const type = valueTypeOf(member);
  return 'declaration' in type ? type.declaration.name : '';
}

function typescriptType(field: Field, declared: string): string {
  switch (field.kind) {
    case 'flag':
      return 'boolean';
    case 'number':
      return 'number';
    case 'text':
      return `Text<${field.maxBytes}>`;
    case 'choice':
      return `words.${declared}`;
    case 'object':
      return declared;
    case 'list':
      return `List<${typescriptType(field.item, declared)}, ${field.maxItems}>`;
  }
}

function fieldLiteral(field: Field & { name?: string }, declared: string): string {
  const spelled = (key: string, value: unknown): string => {
    if (key === 'choices') return `words.${constantName(declared)}_NAMES`;
    if (key === 'fields') return `${constantName(declared)}_FIELDS`;
    return key === 'item' ? fieldLiteral(value as Field, declared) : JSON.stringify(value);
  };
  const entries = Object.entries(field).map(([key, value]) => `${key}: ${spelled(key, value)}`);
  return `{ ${entries.join(', ')} }`;
}

function fieldEntry(member: SchemaMember): string {
  return `  ${fieldLiteral({ name: member.name, ...member.field }, declaredName(member))},`;
}

function nestedImports(members: SchemaMember[]): string[] {
  const nested = members
    .map(valueTypeOf)
    .flatMap((type) => (type.kind === 'struct' && isSchema(type.declaration) ? [type.declaration] : []));
  return [...new Set(nested)].map(
    (schema) =>
      `import { ${constantName(schema.name)}_FIELDS, type ${schema.name} } from './${codecFileName(schema)}';`,
  );
}

export function codecFileName(schema: SchemaStruct): string {
  return `${constantName(schema.name).toLowerCase().replaceAll('_', '-')}.ts`;
}

/** A schema's type, encoder and decoder. desktop/base/wire/codec.ts does the JSON. */
export function typescriptCodec({ name, comment, members, longestBytes }: SchemaStruct): string {
  const prefix = constantName(name);
  const uses = (kind: string): boolean =>
    members.some(({ field }) => field.kind === kind || (field.kind === 'list' && field.item.kind === kind));
  const head = [
    NOTICE,
    uses('list') && "import type { List } from '../../shared/runtime/list.ts';",
    uses('text') && "import type { Text } from '../../shared/runtime/text.ts';",
    "import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';",
    ...nestedImports(members),
    uses('choice') && "import * as words from './words.ts';",
  ];
  const properties = members.map(
    (member) =>
      `${docComment(member.comment, '  ')}  ${member.name}${member.field.optional ? '?' : ''}: ${typescriptType(member.field, declaredName(member))};`,
  );
  return `${head.filter(Boolean).join('\n')}

${docComment(comment)}export interface ${name} {
${properties.join('\n')}
}

export const ${prefix}_LONGEST_BYTES = ${longestBytes};

export const ${prefix}_FIELDS: readonly WireField<${name}>[] = [
${members.map(fieldEntry).join('\n')}
];

export function encode${name}(record: ${name}): string {
  return encode(${prefix}_FIELDS, record);
}

export function decode${name}(bytes: Uint8Array): Decoded<${name}> {
  return decode(${prefix}_FIELDS, bytes);
}
`;
}

/** The fields of every schema, in the order of `forEachSchema` in C++. */
export function typescriptSchemas(schemas: SchemaStruct[]): string {
  const fieldsOf = ({ name }: SchemaStruct): string => `${constantName(name)}_FIELDS`;
  return `${NOTICE}
import type { WireField } from '../base/wire/codec.ts';
${schemas.map((schema) => `import { ${fieldsOf(schema)} } from './${codecFileName(schema)}';`).join('\n')}

export const SCHEMA_NAMES = [
${schemas.map(({ name }) => `  '${name}',`).join('\n')}
] as const;
export type SchemaName = (typeof SCHEMA_NAMES)[number];

export const SCHEMAS: Record<SchemaName, readonly WireField[]> = {
${schemas.map((schema) => `  ${schema.name}: ${fieldsOf(schema)},`).join('\n')}
};
`;
}
