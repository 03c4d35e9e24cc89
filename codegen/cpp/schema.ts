// A schema becomes a description of its fields, from which firmware/runtime/codec.h makes an encoder and a decoder.
import { choicesOf, heldBy, type SchemaMember, type SchemaStruct } from '../model.ts';
import { argumentList } from './expressions.ts';
import { type Doc, indent, NEW_LINE } from './layout.ts';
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
  const isRequired = !field.optional && field.default === undefined;
  const head = `{"${field.key}", Presence::${isRequired ? 'kRequired' : 'kMayMiss'}}`;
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

function cppCodes(member: SchemaMember): Doc {
  const { field } = member;
  if (field.kind !== 'choice' || !field.codes) return '';
  const codes = choicesOf(member).map((word) => field.codes?.[word]);
  return [
    NEW_LINE,
    `static constexpr Array<int32_t, ${codes.length}> ${cppWord(`${member.name}_codes`)} = {{${codes.join(', ')}}};`,
  ];
}

export function cppSchema(schema: SchemaStruct): Doc {
  const visits = schema.members.map((member) => [
    NEW_LINE,
    'visit',
    argumentList([cppField(member), `record.${cppName(member.name)}`]),
    ';',
  ]);
  return [
    ['template <>', NEW_LINE, `struct Schema<${cppNameOf(schema)}> {`],
    indent(
      2,
      [NEW_LINE, `static constexpr int32_t kLongestBytes = ${schema.longestBytes};`],
      [NEW_LINE, `static constexpr int32_t kFieldCount = ${schema.members.length};`],
      schema.members.map(cppCodes),
      [NEW_LINE, NEW_LINE, 'template <typename Record, typename Visit>'],
      [
        NEW_LINE,
        'static constexpr void forEachField(Record& record, Visit&& visit) {',
        indent(2, visits),
        NEW_LINE,
        '}',
      ],
    ),
    [NEW_LINE, '};'],
  ];
}
