// A class declares its methods. Each is defined further down, after the functions that it calls.
import { type FunctionDeclaration, type Member, partsOf, type Struct } from '../model.ts';
import { firstDefaultOf, initializer, preamble } from './expressions.ts';
import { cppPrototype } from './functions.ts';
import { type Doc, indent, NEW_LINE } from './layout.ts';
import { cppMemberName, cppNameOf } from './names.ts';
import { cppType } from './types.ts';

interface Section {
  isPrivate: boolean;
  lines: Doc[];
}

function cppField(member: Member, index: number): Doc {
  const { type, initial } = member;
  const start = initial && initial.kind !== 'blank' ? [' = ', initializer(initial)] : '{}';
  return [preamble(member, index === 0), `${cppType(type)} ${cppMemberName(member)}`, start, ';'];
}

function fieldSections(members: Member[]): Section[] {
  const sections: Section[] = [];
  for (const member of members) {
    const isPrivate = member.isPrivate === true;
    if (sections.at(-1)?.isPrivate !== isPrivate) sections.push({ isPrivate, lines: [] });
    const { lines } = sections[sections.length - 1];
    lines.push(cppField(member, lines.length));
  }
  return sections;
}

/** The structs that its methods take or give, but which come after it because they hold a class. */
function forwardDeclarations(declaration: Struct, methods: FunctionDeclaration[]): Doc {
  const { declarations } = declaration.module;
  const parts = methods
    .flatMap(({ parameters, result }) => [result, ...parameters.map(({ type }) => type)])
    .flatMap(partsOf);
  const later = declarations
    .slice(declarations.indexOf(declaration) + 1)
    .filter((each) => parts.some((part) => part.kind === 'struct' && part.declaration === each));
  const lines = later.map((each) => [`${'methods' in each ? 'class' : 'struct'} ${cppNameOf(each)};`, NEW_LINE]);
  return lines.length === 0 ? '' : [lines, NEW_LINE];
}

export function cppClass(declaration: Struct): Doc {
  const { methods = [], members } = declaration;
  const name = cppNameOf(declaration);
  const methodSection = (isPrivate: boolean): Section => ({
    isPrivate,
    lines: methods.filter(({ method }) => method?.isPrivate === isPrivate).map(cppPrototype),
  });
  const [open, hidden] = [methodSection(false), methodSection(true)];
  // A list makes its slots before it has any items.
  if (methods.some((each) => each.method?.isConstructor && firstDefaultOf(each) > 0))
    open.lines.unshift(`${name}() = default;`);
  const fields = fieldSections(members);
  const leading = fields[0]?.isPrivate ? 0 : 1;
  const sections = [open, ...fields.slice(0, leading), hidden, ...fields.slice(leading)].filter(
    ({ lines }) => lines.length > 0,
  );

  const body = sections.map(({ isPrivate, lines }, index): Doc => {
    const label = sections[index - 1]?.isPrivate === isPrivate ? '' : [NEW_LINE, isPrivate ? ' private:' : ' public:'];
    return [index === 0 ? '' : NEW_LINE, label, indent(2, ...lines.map((line) => [NEW_LINE, line]))];
  });
  return [
    forwardDeclarations(declaration, methods),
    preamble(declaration, true),
    `class ${name} {`,
    body,
    NEW_LINE,
    '};',
  ];
}
