import { declarationsOf, type Member, type Module, partsOf, type Struct, TAG } from '../model.ts';
import { BLANK_LINE, cppFile, headerPathOf } from './header.ts';
import { type Doc, indent, join, NEW_LINE } from './layout.ts';
import { cppName, cppNameOf, cppWord } from './names.ts';
import { cppType } from './types.ts';

function holdsOnlyItsOwn(declaration: Struct): boolean {
  return partsOf({ kind: 'struct', declaration }).every(
    ({ kind }) => !['view', 'table', 'predicate', 'string'].includes(kind),
  );
}

function cppVisit(struct: Struct, { name, onlyIn }: Member): Doc {
  const kinds = onlyIn?.map((kind) => `value.${TAG} == ${cppType(struct.members[0].type)}::${cppWord(kind)}`);
  const call = `visit(value.${cppName(name)});`;
  return [NEW_LINE, kinds ? [`if (${kinds.join(' || ')})`, indent(2, NEW_LINE, call)] : call];
}

export const MEMBERS_HEADER = 'generated/members.h';

/** Lets the probe write out a whole struct, so that no member can be left out of the comparison with TypeScript. */
export function cppMembersHeader(modules: Module[]): string {
  const structs = declarationsOf(modules)
    .filter((each) => each.kind === 'struct')
    .filter(holdsOnlyItsOwn);
  const visitors = structs.map((struct) => [
    ['template <typename Visit>', NEW_LINE, `void visitMembers(const ${cppNameOf(struct)}& value, Visit&& visit) {`],
    indent(
      2,
      struct.members.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map((member) => cppVisit(struct, member)),
    ),
    [NEW_LINE, '}'],
  ]);
  const includes = [...new Set(structs.map((struct) => headerPathOf(struct.module)))];
  return cppFile(
    'shared/',
    ["Visits each struct's members in the order of their names."],
    includes,
    join(BLANK_LINE, visitors),
  );
}
