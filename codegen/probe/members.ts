import { BLANK_LINE } from '../compiler/cpp/header.ts';
import { braces, type Doc, indent, join, NEW_LINE } from '../compiler/cpp/layout.ts';
import { cppName, cppNameOf, cppWord } from '../compiler/cpp/names.ts';
import { cppType } from '../compiler/cpp/types.ts';
import { declarationsOf, isClass, type Member, type Module, partsOf, type Struct, TAG } from '../compiler/model.ts';
import { addedHeader } from '../shared-options.ts';

function holdsOnlyItsOwn(declaration: Struct): boolean {
  return partsOf({ kind: 'struct', declaration }).every(
    (part) => !['view', 'table', 'predicate', 'string'].includes(part.kind) && !isClass(part),
  );
}

function cppVisit(struct: Struct, { name, onlyIn }: Member): Doc {
  const kinds = onlyIn?.map((kind) => `value.${TAG} == ${cppType(struct.members[0].type)}::${cppWord(kind)}`);
  const call = `visit(value.${cppName(name)});`;
  return kinds ? [`if (${kinds.join(' || ')})`, indent(2, NEW_LINE, call)] : call;
}

function cppVisitor(struct: Struct): Doc {
  const visits = struct.members.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map((each) => cppVisit(struct, each));
  const head = `void visitMembers(const ${cppNameOf(struct)}& value, Visit&& visit) `;
  return ['template <typename Visit>', NEW_LINE, head, braces(visits)];
}

export const MEMBERS_HEADER = 'generated/members.h';

/** Lets the probe write out a whole struct, so that no member can be left out of the comparison with TypeScript. */
export function cppMembersHeader(modules: Module[]): string {
  const structs = declarationsOf(modules)
    .filter((each) => each.kind === 'struct')
    .filter(holdsOnlyItsOwn);
  const includes = structs.map((struct) => struct.module.header);
  const visitors = join(BLANK_LINE, structs.map(cppVisitor));
  return addedHeader('shared/', ["Visits each struct's members in the order of their names."], includes, visitors);
}
