import { heldBy, type SchemaMember, type SchemaStruct } from '../compiler/model.ts';
import { constantName, docComment, NOTICE } from './words.ts';

function typescriptType(member: SchemaMember): string {
  const type = heldBy(member.type);
  if (member.field.kind === 'text') return `Text<${member.field.maxBytes}>`;
  if (type.kind === 'enum') return `words.${type.declaration.name}`;
  return type.kind === 'bool' ? 'boolean' : 'number';
}

function fieldEntry(member: SchemaMember): string {
  const type = heldBy(member.type);
  const entries = Object.entries({ name: member.name, ...member.field }).map(
    ([key, value]) => `${key}: ${JSON.stringify(value)}`,
  );
  if (type.kind === 'enum') entries.push(`choices: words.${constantName(type.declaration.name)}_NAMES`);
  return `  { ${entries.join(', ')} },`;
}

export function codecFileName(schema: SchemaStruct): string {
  return `${constantName(schema.name).toLowerCase().replaceAll('_', '-')}.ts`;
}

/** A schema's type, encoder and decoder. desktop/base/wire/codec.ts does the JSON. */
export function typescriptCodec({ name, comment, members, longestBytes }: SchemaStruct): string {
  const prefix = constantName(name);
  const uses = (kind: string): boolean => members.some(({ field }) => field.kind === kind);
  const head = [
    NOTICE,
    uses('text') && "import type { Text } from '../../shared/runtime/text.ts';",
    "import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';",
    uses('choice') && "import * as words from './words.ts';",
  ];
  const properties = members.map(
    (member) =>
      `${docComment(member.comment, '  ')}  ${member.name}${member.field.optional ? '?' : ''}: ${typescriptType(member)};`,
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
