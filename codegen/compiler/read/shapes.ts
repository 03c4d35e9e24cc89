// Object types that have no name in TypeScript. C++ needs one.
import { Node, type ObjectLiteralExpression } from 'ts-morph';
import { cppWord } from '../cpp/names.ts';
import type { Member, Struct, Type } from '../model.ts';
import { refuse } from '../refusal.ts';
import { originOf, type Reader } from './reader.ts';
import { isPortableName } from './spelling.ts';
import { isSameType } from './types.ts';

/** The one interface that a file declares or imports which has just the members of a literal. */
export function interfaceLike(node: ObjectLiteralExpression, names: string[], reader: Reader): Type | undefined {
  const file = node.getSourceFile();
  const imported = file.getImportDeclarations().flatMap((each) => each.getNamedImports());
  const [match, rival] = [...file.getInterfaces(), ...imported.map((each) => originOf(each.getNameNode()))]
    .filter((each) => Node.isInterfaceDeclaration(each))
    .filter((each) => reader.isCompiled(each) && each.getMembers().length === names.length)
    .filter((each) => names.every((name) => each.getProperty(name)) && node.getType().isAssignableTo(each.getType()));
  const declaration = match && !rival ? reader.declarationOf(match, node) : undefined;
  return declaration?.kind === 'struct' ? { kind: 'struct', declaration } : undefined;
}

/** The struct of a module for one shape. It is named after the first thing that has it. */
export function shapeOf(members: Member[], node: Node, reader: Reader): Struct {
  if (members.length === 0) refuse('type', node, 'An object needs a member');
  if (!members.every(({ name }) => isPortableName(name))) refuse('spelling', node);
  const module = reader.moduleOf(node);
  const has = (shape: Struct, { name, type }: Member): boolean =>
    shape.members.some((each) => each.name === name && isSameType(each.type, type));
  const known = reader.shapes.find(
    (shape) =>
      (shape.module === module || module.uses.has(shape.module)) &&
      shape.members.length === members.length &&
      members.every((member) => has(shape, member)),
  );
  if (known) return known;

  const names = node.getAncestors().flatMap((each) => (Node.hasName(each) ? [each.getName()] : []));
  const stem = `${cppWord(names.find(isPortableName) ?? '').slice(1)}Fields`;
  const count = reader.shapes.filter(({ name }) => name.startsWith(stem)).length;
  const shape: Struct = { kind: 'struct', name: count > 0 ? stem + (count + 1) : stem, module, comment: [], members };
  reader.shapes.push(shape);
  return reader.add(shape, node);
}
