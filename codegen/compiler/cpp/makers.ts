// A tagged union has the members of all its kinds, so C++ makes one with a function that takes those of one kind.
import { type Expression, type Item, isClass, type Member, partsOf, type Struct } from '../model.ts';
import { cppWord } from './names.ts';

export interface Maker {
  name: string;
  word: string;
  members: Member[];
}

/** None if every kind has every member, or if a class would keep them from being `constexpr`. */
export function makersOf({ members: [tag, ...members] }: Struct): Maker[] {
  if (tag?.type.kind !== 'enum' || !members.some(({ onlyIn }) => onlyIn)) return [];
  if (members.some(({ name, type }) => name.startsWith('make') || partsOf(type).some(isClass))) return [];
  return tag.type.declaration.words.map((word) => ({
    name: `make${cppWord(word).slice(1)}`,
    word,
    members: members.filter(({ onlyIn }) => onlyIn?.includes(word) ?? true),
  }));
}

/** The call that can stand for a literal, if its kind is written out and nothing in it would be lost. */
export function makerCallFor({ type, items }: Expression & { kind: 'aggregate' }): [string, Item[]] | undefined {
  if (type.kind !== 'struct' || items.length === 0) return undefined;
  const [{ value: tag }, ...rest] = items;
  const maker = makersOf(type.declaration).find(({ word }) => tag.kind === 'word' && tag.value === word);
  const own = rest.filter(({ label }) => maker?.members.some(({ name }) => name === label));
  const isKept = (item: Item): boolean =>
    item.comment.length === 0 && (own.includes(item) || item.value.kind === 'blank');
  return maker && own.length === maker.members.length && rest.every(isKept) ? [maker.name, own] : undefined;
}
