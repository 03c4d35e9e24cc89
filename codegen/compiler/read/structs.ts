import { Node, type TypeAliasDeclaration, type TypeLiteralNode } from 'ts-morph';
import { type Member, type Struct, TAG } from '../model.ts';
import { refuse } from '../refusal.ts';
import { commentOn } from './comments.ts';
import { addEnum, listedWordsOf } from './enums.ts';
import type { Reader } from './reader.ts';
import { portableNameOf } from './spelling.ts';
import { isSameType, optionalOf, readType } from './types.ts';

export function readMembers(nodes: Node[], reader: Reader): Member[] {
  return nodes.map((node) => {
    if (!Node.isPropertySignature(node) || !Node.isIdentifier(node.getNameNode())) refuse('syntax', node);
    const type = readType(node.getTypeNode() ?? refuse('annotation', node), reader);
    return {
      name: portableNameOf(node),
      type: node.hasQuestionToken() ? optionalOf(type, node) : type,
      ...commentOn(node),
    };
  });
}

function tagOf(variant: TypeLiteralNode): string {
  const property = variant.getProperty(TAG);
  const tag = property?.hasQuestionToken() ? undefined : property?.getTypeNode();
  const words = tag && listedWordsOf(tag);
  if (words?.length !== 1) refuse('type', variant, `Each member of a tagged union needs a \`${TAG}\` of its own`);
  return words[0];
}

/** A tagged union becomes one plain struct with the members of all its kinds. TypeScript has checked who reads which. */
export function readTaggedUnion(alias: TypeAliasDeclaration, reader: Reader): Struct {
  const union = alias.getTypeNodeOrThrow();
  const variants = Node.isUnionTypeNode(union) ? union.getTypeNodes() : refuse('type', union);
  if (!variants.every(Node.isTypeLiteral)) refuse('type', union);

  const name = alias.getName();
  const tags = addEnum(`${name}Kind`, variants.map(tagOf), [], alias, reader);
  const members: Member[] = [{ name: TAG, type: { kind: 'enum', declaration: tags }, comment: [] }];
  for (const variant of variants) {
    const own = variant.getMembers().filter((member) => member !== variant.getProperty(TAG));
    for (const [index, member] of readMembers(own, reader).entries()) {
      const twin = members.find((other) => other.name === member.name);
      if (!twin) members.push({ ...member, onlyIn: [tagOf(variant)] });
      else if (isSameType(twin.type, member.type)) twin.onlyIn?.push(tagOf(variant));
      else refuse('type', own[index], `\`${member.name}\` must have one type in every kind of ${name}`);
    }
  }
  for (const member of members) if (member.onlyIn?.length === variants.length) member.onlyIn = undefined;
  return reader.add({ kind: 'struct', name, module: reader.moduleOf(alias), ...commentOn(alias), members }, alias);
}
