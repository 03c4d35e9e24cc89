// Strings, templates, words and texts.
import { type Code, code, conditional, inRole, joined, owner, type Part } from '../code.ts';
import { callOf } from './calls.ts';
import { ALL_BITS, indexBelow, number, position } from './numbers.ts';
import { withFallback } from './optionals.ts';
import { canReach, place, placeAmong } from './places.ts';
import { deeper, ifRoom, type Scope } from './scope.ts';
import { truth } from './truths.ts';
import { SIDES, TEXTS } from './types.ts';

/**
 * What the compiler asks of a string where it stands. One that is `lasting` can be stored in any object, one that is
 * `held` outlives its statement, and one that is `bounded` has a greatest length.
 */
export type Need = 'lasting' | 'held' | 'bounded' | 'nothing';

const PIECES = [
  'a',
  'b',
  'z',
  '5',
  ' ',
  ' ',
  'é',
  'ñ',
  '虾',
  '🦞',
  'item',
  'left',
  '\\n',
  '\\\\',
  '"',
  '??/',
  '%d',
  '\\x01',
];

const characters = ({ dice }: Scope, most: number): string => dice.several(0, most, () => dice.pick(PIECES)).join('');

export const stringLiteral = (scope: Scope): string => `'${characters(scope, 4)}'`;

export function side(scope: Scope): Code {
  const inner = deeper(scope);
  const made = scope.dice.choose<Part>(
    [2, () => scope.dice.pick(SIDES)],
    [4, () => place('Side', scope, 'read')],
    [ifRoom(scope, 1), () => code`SIDES[${indexBelow(2, inner)}]`],
    [ifRoom(scope, 1), () => conditional(truth(inner), side(inner), side(inner))],
    [ifRoom(scope, 1), () => withFallback('Side', inner, () => side(inner))],
    [ifRoom(scope, 2), () => callOf('Side', inner)],
  );
  return inRole('Side', made, SIDES[0]);
}

export function text(scope: Scope, need: Need = 'nothing'): Code {
  const types = need === 'bounded' ? TEXTS.slice(0, 2) : TEXTS;
  return placeAmong(types, scope, need === 'held' ? 'any' : 'read')?.[0] ?? code`new Text(6, ${stringLiteral(scope)})`;
}

function template(scope: Scope, need: Need): Code {
  const hole = (): Code =>
    scope.dice.choose(
      [4, () => number(scope, ALL_BITS)],
      [1, () => truth(scope)],
      [3, () => string(scope, need)],
      [2, () => text(scope, need)],
    );
  const spans = scope.dice.several(1, 3, () => code`\${${hole()}}${characters(scope, 1)}`);
  return code`\`${characters(scope, 2)}${joined(spans, '')}\``;
}

function partOfText(scope: Scope, need: Need): Code | undefined {
  if (need === 'held' && !TEXTS.some((type) => canReach(type, scope))) return undefined;
  const method = scope.dice.choose<Part>(
    [3, () => 'toString()'],
    [1, () => 'trim()'],
    [1, () => code`charAt(${position(scope)})`],
    [3, () => code`slice(${joined(scope.dice.several(1, 2, () => position(scope)))})`],
  );
  return code`${owner(text(scope, need))}.${method}`;
}

export function string(scope: Scope, asked: Need = 'nothing'): Code {
  const { dice } = scope;
  const need = dice.chance(0.03) ? 'nothing' : asked;
  const inner = deeper(scope);
  const isFree = need === 'nothing';
  const made = dice.choose<Part>(
    [3, () => stringLiteral(scope)],
    [0.7, () => side(inner)],
    [5, () => (isFree || need === 'held') && place('string', scope, 'any')],
    [5, () => need !== 'lasting' && partOfText(inner, need)],
    [ifRoom(scope, 3), () => (isFree || need === 'bounded') && template(inner, 'bounded')],
    [ifRoom(scope, 1.5), () => conditional(truth(inner), string(inner, need), string(inner, need))],
    [ifRoom(scope, 1), () => (isFree || need === 'held') && withFallback('string', inner, () => string(inner, need))],
    [ifRoom(scope, 5), () => isFree && callOf('string', inner)],
  );
  return inRole(`${asked} string`, made, "'a'");
}

/** What goes straight into a text. */
export function content(scope: Scope): Code {
  return scope.dice.choose(
    [2, () => template(deeper(scope), 'nothing')],
    [3, () => string(scope)],
    [1, () => text(scope)],
  );
}

export function writing(scope: Scope): Code | undefined {
  const [target] = placeAmong(TEXTS, scope) ?? [];
  return target && code`${owner(target)}.${scope.dice.pick(['append', 'set'])}(${content(scope)})`;
}
