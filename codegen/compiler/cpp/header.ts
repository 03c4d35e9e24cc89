import { type Constant, type Declaration, type Enum, isPlain, isSchema, type Module, type Struct } from '../model.ts';
import type { Options } from '../options.ts';
import { cppClass } from './classes.ts';
import { argumentList, initializer, preamble } from './expressions.ts';
import { cppFunction } from './functions.ts';
import { braces, type Doc, group, indent, join, layOut, MAYBE_LINE, NEW_LINE, SPACE_OR_LINE } from './layout.ts';
import { type Maker, makersOf } from './makers.ts';
import { cppName, cppNameOf, cppString, cppWord } from './names.ts';
import { cppDefault, cppSchema } from './schema.ts';
import { cppType } from './types.ts';

export const BLANK_LINE: Doc = [NEW_LINE, NEW_LINE];

function filledBraces(items: string[]): Doc {
  const parts = items.map((item, index) => (index === 0 ? [MAYBE_LINE, item] : [',', group(SPACE_OR_LINE, item)]));
  return group('{', indent(4, parts), MAYBE_LINE, '}');
}

function cppEnum(declaration: Enum): Doc {
  const name = cppNameOf(declaration);
  const names = ['static constexpr std::string_view kNames[] = ', filledBraces(declaration.words.map(cppString)), ';'];
  return [
    [`enum class ${name} : uint8_t `, filledBraces(declaration.words.map(cppWord)), ';', BLANK_LINE],
    ['template <>', NEW_LINE, `struct Words<${name}> `, braces([names]), ';'],
  ];
}

function cppMaker(union: Struct, { name, word, members }: Maker): Doc {
  const parameters = members.map(
    ({ name, type }) => `${isPlain(type) ? cppType(type) : `const ${cppType(type)}&`} ${cppName(name)}`,
  );
  const [tag, ...rest] = union.members;
  const values = rest.map((member) => (members.includes(member) ? cppName(member.name) : '{}'));
  const body = ['return ', filledBraces([`${cppType(tag.type)}::${cppWord(word)}`, ...values]), ';'];
  return [`static constexpr ${cppNameOf(union)} ${name}`, argumentList(parameters), ' ', braces([body])];
}

function cppStruct(declaration: Struct): Doc {
  const members = declaration.members.map((member, index) => [
    preamble(member, index === 0),
    `${cppType(member.type)} ${cppName(member.name)}${isSchema(declaration) ? cppDefault(declaration.members[index]) : ''};`,
  ]);
  const makers = makersOf(declaration).map((maker, index) => [
    index === 0 ? NEW_LINE : '',
    cppMaker(declaration, maker),
  ]);
  const struct = [`struct ${cppNameOf(declaration)} `, braces([...members, ...makers]), ';'];
  return isSchema(declaration) ? [struct, BLANK_LINE, cppSchema(declaration)] : struct;
}

function cppConstant(declaration: Constant): Doc {
  const { type, value } = declaration;
  const name = cppNameOf(declaration);
  if (type.kind === 'table' && value.kind === 'builtin' && value.name === 'everyWord')
    return `inline constexpr auto ${name} = everyWord<${cppType(type.item)}>();`;
  const holdsItems = type.kind === 'table' && value.kind === 'aggregate';
  const storedAs = holdsItems ? `Array<${cppType(type.item)}, ${value.items.length}>` : cppType(type);
  return [`inline constexpr ${storedAs} ${name} = `, initializer(value), ';'];
}

function cppDeclaration(declaration: Declaration): Doc {
  switch (declaration.kind) {
    case 'enum':
      return cppEnum(declaration);
    case 'struct':
      return cppStruct(declaration);
    case 'alias':
      return `using ${cppNameOf(declaration)} = ${cppType(declaration.type)};`;
    case 'constant':
      return cppConstant(declaration);
    case 'function':
      return cppFunction(declaration);
  }
}

/** What every generated header is wrapped in. */
export function cppFile(namespace: string, comment: string[], includes: string[], body: Doc): string {
  const directives = [...new Set(includes)].sort().map((path) => `#include "${path}"`);
  return layOut([
    preamble({ comment }, true),
    ['#pragma once', BLANK_LINE, join(NEW_LINE, directives)],
    [BLANK_LINE, `namespace ${namespace} {`, BLANK_LINE, body, BLANK_LINE, `}  // namespace ${namespace}`],
  ]);
}

export function cppHeader(module: Module, { bannerOf, schemaHeader }: Options): string {
  const body = module.declarations.map((declaration, index) => {
    const followsClosely =
      declaration.kind === 'constant' &&
      module.declarations[index - 1]?.kind === 'constant' &&
      declaration.afterBlankLine === false;
    const gap = index === 0 ? '' : followsClosely ? NEW_LINE : BLANK_LINE;
    const isClass = declaration.kind === 'struct' && declaration.methods;
    return [gap, isClass ? cppClass(declaration) : [preamble(declaration, true), cppDeclaration(declaration)]];
  });
  const runtime = module.declarations.some(isSchema) ? schemaHeader : 'runtime/runtime.h';
  const includes = [...[...module.uses].map(({ header }) => header), runtime];
  return cppFile(module.namespace, [bannerOf(module.path), ...module.comment], includes, body);
}
