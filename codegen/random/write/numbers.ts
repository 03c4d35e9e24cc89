// Numbers. Each is asked for with a number of bits, and lies from -2^bits up to 2^bits, so that nothing overflows.
import { binary, type Code, code, conditional, inRole, owner, type Part, prefix } from '../code.ts';
import { callOf, changingCall } from './calls.ts';
import { withFallback } from './optionals.ts';
import { place, placeAmong } from './places.ts';
import { deeper, ifRoom, pure, type Scope } from './scope.ts';
import { collection, search } from './searches.ts';
import { string, text } from './strings.ts';
import { condition, truth } from './truths.ts';
import { ARRAYS } from './types.ts';

/** Of every variable, member, parameter and result. */
export const STORED_BITS = 10;
/** Of an element of a typed array. */
export const ELEMENT_BITS = 16;
export const ALL_BITS = 31;

export const inRange = (value: Part): Code => binary(value, '%', 1000);

export function literal({ dice }: Scope, bits = STORED_BITS): Part {
  const most = 2 ** bits - 1;
  const size = dice.choose<Part>(
    [8, () => dice.between(0, 9)],
    [2, () => dice.between(0, most)],
    [1, () => dice.pick([most, 127, 128, 255, 256, '0x1F', '0b101', '1_000'])],
  );
  return dice.chance(0.2) ? prefix('-', size) : size;
}

function smallOne(scope: Scope, choices: number[], computed: (value: Code) => Code): Part {
  const { dice } = scope;
  return dice.choose<Part>(
    [3, () => dice.pick(choices)],
    [ifRoom(scope, 3), () => conditional(truth(deeper(scope)), dice.pick(choices), dice.pick(choices))],
    [ifRoom(scope, 2), () => computed(number(deeper(scope), ALL_BITS))],
  );
}

/** `count` is a power of two. */
export const indexBelow = (count: number, scope: Scope): Part =>
  smallOne(scope, [...Array(count).keys()], (value) => binary(value, '&', count - 1));

export const divisor = (scope: Scope): Part =>
  smallOne(scope, [1, 2, 3, 7, 10, 256, -3], (value) => binary(binary(value, '&', 7), '+', 1));

/** A position in a text or an array, which may lie outside it. */
export const position = (scope: Scope): Part =>
  smallOne(scope, [0, 1, 2, 3, 4, 5, 20, -1, -2, -4], (value) => binary(value, '%', 8));

function arithmetic(scope: Scope, bits: number): Code | undefined {
  const { dice } = scope;
  const of = (count: number): Code => number(scope, count);
  const [canAdd, isFull] = [bits > STORED_BITS, bits === ALL_BITS];
  const half = (bits - 1) >> 1;
  return dice.attempt(
    [6, () => canAdd && binary(of(bits - 1), dice.pick(['+', '-']), of(bits - 1))],
    [3, () => half >= STORED_BITS && binary(of(half), '*', of(half))],
    [4, () => binary(of(bits), dice.pick(['&', '|', '^']), of(bits))],
    [canAdd ? 2 : 6, () => binary(of(ALL_BITS), '%', divisor(scope))],
    [1, () => binary(of(bits), '>>', indexBelow(dice.pick([4, 32]), scope))],
    [1, () => bits >= STORED_BITS + 3 && binary(of(bits - 3), '<<', indexBelow(4, scope))],
    [1, () => isFull && binary(of(bits), '<<', indexBelow(32, scope))],
    [1, () => prefix(dice.pick(['~', '+']), of(bits))],
    [1, () => canAdd && prefix('-', of(bits - 1))],
    [3, () => conditional(condition(scope), of(bits), of(bits))],
    [1, () => code`Math.${dice.pick(['min', 'max'])}(${of(bits)}, ${of(bits)})`],
    [0.5, () => canAdd && code`${dice.pick(['Math.abs', 'isqrt'])}(${of(bits - 1)})`],
    [1, () => canAdd && code`div(${of(bits - 1)}, ${divisor(scope)})`],
    [1, () => isFull && code`${dice.pick(['wrapMul', 'wrapAdd'])}(${of(bits)}, ${of(bits)})`],
    [0.5, () => isFull && code`mulShift(${of(bits)}, ${of(bits)}, ${indexBelow(32, scope)})`],
  );
}

export function element(scope: Scope, index: Part, reach: 'steady' | 'any'): Code | undefined {
  const [array] = placeAmong(ARRAYS, scope, reach) ?? [];
  return array && code`${owner(array)}[${index}]`;
}

function ofText(scope: Scope): Code {
  const given = owner(text(pure(scope)));
  return scope.dice.choose(
    [2, () => code`${given}.length`],
    [1, () => code`${given}.indexOf(${string(scope)}, ${position(scope)})`],
    [1, () => conditional(code`${given}.length > 1`, code`${given}.byteAt(1)`, literal(scope))],
    [1, () => inRange(code`codeOf(${string(scope)})`)],
    [0.5, () => code`${scope.dice.pick(["codeOf('a')", "'\\''.charCodeAt(0)", "codeOf('é')"])}`],
  );
}

function ofUnion(scope: Scope): Code | undefined {
  const order = place('Order', scope, 'named');
  const member = scope.dice.pick(['speed', 'to.x']);
  return order && conditional(code`${order}.kind === 'go'`, code`${order}.${member}`, literal(scope));
}

export function number(scope: Scope, bits = STORED_BITS): Code {
  const inner = deeper(scope);
  const ofArray = (): Code | undefined => {
    const value = element(inner, indexBelow(4, inner), 'any');
    return value && (bits < ELEMENT_BITS ? inRange(value) : value);
  };
  const made = scope.dice.choose<Part>(
    [3, () => literal(scope, bits)],
    [7, () => place('number', scope, 'read')],
    [ifRoom(scope, 12), () => arithmetic(inner, bits)],
    [ifRoom(scope, 3), () => callOf('number', inner)],
    [ifRoom(scope, 2), () => withFallback('number', inner, () => number(inner, bits))],
    [ifRoom(scope, 0.15), () => !scope.isPure && changingCall(inner)],
    [ifRoom(scope, 1), ofArray],
    [ifRoom(scope, 1), () => ofText(inner)],
    [ifRoom(scope, 0.4), () => ofUnion(inner)],
    [ifRoom(scope, 0.4), () => code`${owner(collection(inner).items)}.length`],
    [ifRoom(scope, 0.7), () => search(['findIndex'], 'indexOf', inner)],
  );
  return inRole(`number of ${bits} bits`, made, '1');
}
