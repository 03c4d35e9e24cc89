// A schema becomes a description of its fields, from which firmware/runtime/codec.h makes an encoder and a decoder.
import { choicesOf, heldBy, isRequiredField, type SchemaMember, type SchemaStruct } from '../model.ts';
import { argumentList } from './expressions.ts';
import { braces, type Doc, NEW_LINE } from './layout.ts';
import { cppName, cppNameOf, cppString, cppWord } from './names.ts';
import { cppType } from './types.ts';

function heldType({ type }: SchemaMember): string {
  return cppType(heldBy(type));
}

/** What follows a member's name in its struct. */
export function cppDefault(member: SchemaMember): string {
  const { field } = member;
  if (field.default === undefined || field.default === '') return '{}';
  if (field.kind === 'text') return `{${cppString(field.default)}}`;
  return ` = ${field.kind === 'choice' ? `${heldType(member)}::${cppWord(field.default)}` : field.default}`;
}

function cppField(member: SchemaMember): string {
  const { field } = member;
  const head = `{"${field.key}", Presence::${isRequiredField(field) ? 'kRequired' : 'kMayMiss'}}`;
  const outside = `Outside::${cppWord(('outside' in field && field.outside) || 'refuse')}`;
  switch (field.kind) {
    case 'flag':
      return `FlagField{${head}}`;
    case 'text':
      return `TextField{${head}, /*secret=*/${field.secret ?? false}, /*plain=*/${field.plain ?? false}}`;
    case 'number':
      return `NumberField{${head}, ${field.min}, ${field.max}, /*decimals=*/${field.decimals ?? 0}, ${outside}}`;
    case 'choice': {
      const codes = field.codes ? cppWord(`${member.name}_codes`) : '{}';
      const otherwise = field.otherwise === undefined ? '{}' : `${heldType(member)}::${cppWord(field.otherwise)}`;
      return `ChoiceField<${heldType(member)}>{${head}, ${codes}, ${otherwise}, ${outside}}`;
    }
  }
}

function cppCodes(member: SchemaMember): string[] {
  const { field } = member;
  if (field.kind !== 'choice' || !field.codes) return [];
  const codes = choicesOf(member).map((word) => field.codes?.[word]);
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
