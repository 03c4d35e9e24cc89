// A schema becomes a description of its fields, from which the runtime's codec.h makes an encoder and a decoder.
import type { Field } from '../../../shared/runtime/schema.ts';
import { isRequiredField, type SchemaMember, type SchemaStruct, type Type, valueTypeOf } from '../model.ts';
import { argumentList } from './expressions.ts';
import { braces, type Doc, NEW_LINE } from './layout.ts';
import { cppName, cppNameOf, cppString, cppWord } from './names.ts';
import { cppType } from './types.ts';

/** What follows a member's name in its struct. */
export function cppDefault({ field, type }: SchemaMember): string {
  if (field.default === undefined || field.default === '' || field.kind === 'list') return '{}';
  if (field.kind === 'text') return `{${cppString(field.default)}}`;
  return ` = ${field.kind === 'choice' ? `${cppType(type)}::${cppWord(field.default)}` : field.default}`;
}

function cppFieldType(field: Field, type: Type): string {
  if (field.kind === 'list') return `ListField<${cppFieldType(field.item, type)}>`;
  return field.kind === 'choice' ? `ChoiceField<${cppType(type)}>` : `${cppWord(field.kind).slice(1)}Field`;
}

/** What follows a field's head. */
function cppOptions(field: Field, member: SchemaMember): string[] {
  const outside = `Outside::${cppWord(('outside' in field && field.outside) || 'refuse')}`;
  switch (field.kind) {
    case 'flag':
    case 'object':
      return [];
    case 'text':
      return [`/*secret=*/${field.secret ?? false}`, `/*plain=*/${field.plain ?? false}`];
    case 'number':
      return [`${field.min}`, `${field.max}`, `/*decimals=*/${field.decimals ?? 0}`, outside];
    case 'choice': {
      const codes = field.codes ? cppWord(`${member.name}_codes`) : '{}';
      const { otherwise } = field;
      return [
        codes,
        otherwise === undefined ? '{}' : `${cppType(valueTypeOf(member))}::${cppWord(otherwise)}`,
        outside,
      ];
    }
    case 'list':
      return [`{${['{}', ...cppOptions(field.item, member)].join(', ')}}`];
  }
}

function cppField(member: SchemaMember): string {
  const { field } = member;
  const head = `{"${field.key}", Presence::${isRequiredField(field) ? 'kRequired' : 'kMayMiss'}}`;
  return `${cppFieldType(field, valueTypeOf(member))}{${[head, ...cppOptions(field, member)].join(', ')}}`;
}

function cppCodes(member: SchemaMember): string[] {
  const field = member.field.kind === 'list' ? member.field.item : member.field;
  if (field.kind !== 'choice' || !field.codes) return [];
  const codes = field.choices.map((word) => field.codes?.[word]);
  const name = cppWord(`${member.name}_codes`);
  return [`static constexpr Array<int32_t, ${codes.length}> ${name} = {{${codes.join(', ')}}};`];
}

function cppVisit(member: SchemaMember): Doc {
  return ['visit', argumentList([cppField(member), `record.${cppName(member.name)}`]), ';'];
}

export function cppSchema(schema: SchemaStruct): Doc {
  const body = braces([
    `static constexpr int32_t kLongestBytes = ${schema.longestBytes};`,
    `static constexpr int32_t kFieldCount = ${schema.members.length};`,
    ...schema.members.flatMap(cppCodes),
    '',
    'template <typename Record, typename Visit>',
    ['static constexpr void forEachField(Record& record, Visit&& visit) ', braces(schema.members.map(cppVisit))],
  ]);
  return ['template <>', NEW_LINE, `struct Schema<${cppNameOf(schema)}> `, body, ';'];
}
