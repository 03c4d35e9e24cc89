// Blocks, branches and loops. Every loop ends after a few rounds.
import { binary, block, type Code, code, joined, type Part, removable } from '../code.ts';
import { canNote, change, upset } from './changes.ts';
import { ALL_BITS, number } from './numbers.ts';
import { missable } from './optionals.ts';
import { place } from './places.ts';
import { having, hidingName, mayBeNarrowed, narrowing, newName, type Scope, type Variable } from './scope.ts';
import { collection } from './searches.ts';
import { string } from './strings.ts';
import { condition, truth } from './truths.ts';
import { MAY_BE_MISSING, optional, PLAIN, SIDES } from './types.ts';
import { value } from './values.ts';
import { binding, declaration, noting, ofValue } from './variables.ts';

const without = (scope: Scope, name: string): Scope => ({
  ...scope,
  variables: scope.variables.filter((each) => each.name !== name),
});

/** `given` are declared already. At the end it notes most of its variables, which shows what has become of them. */
export function statements(
  outer: Scope,
  count: number,
  given: Variable[] = [],
  mayHide = false,
): { all: Code[]; scope: Scope } {
  const { dice } = outer;
  let scope = having(outer, ...given);
  const own = [...given];
  const all = dice.several(Math.ceil(count / 2), count, (index) => {
    if (dice.chance(0.35 + (0.7 * index) / count)) return removable(statement(scope));
    const name = mayHide && index === 0 ? hidingName(scope) : newName(scope);
    const { statement: made, variables } = declaration(name, without(scope, name));
    scope = having(scope, ...variables);
    own.push(...variables);
    return removable(made);
  });
  const shown = own.filter(({ type }) => canNote(scope) && type !== 'Notes' && (type === 'Box' || dice.chance(0.8)));
  return { all: [...all, ...shown.map(({ name, type }) => removable(noting(name, type)))], scope };
}

function body(scope: Scope, given: Variable[] = [], start: Part = '', end: Part = ''): Code {
  return block([start, ...statements({ ...scope, blocks: scope.blocks - 1 }, 3, given, given.length === 0).all, end]);
}

function branch(scope: Scope): Code {
  const start = code`if (${condition(scope)}) ${body(scope)}`;
  return scope.dice.choose(
    [3, () => start],
    [2, () => code`${start} else ${body(scope)}`],
    [0.5, () => code`${start} else ${branch(scope)}`],
  );
}

function ifPresent(scope: Scope): Code | undefined {
  const type = scope.dice.pick(MAY_BE_MISSING);
  const [name, other] = [newName(scope), newName(scope)];
  const member = scope.dice.chance(0.5) && place(optional(type), scope, 'named');
  const given = member || missable(type, scope);
  if (!given || (!member && mayBeNarrowed(given, scope))) return undefined;
  const tested = member ? narrowing(member, scope) : name;
  const test = PLAIN.includes(type) || scope.dice.chance(0.3) ? code`${tested} !== undefined` : tested;
  const rest = code`if (${test}) ${body(scope, [{ name: other, type }], code`const ${other} = ${tested};\n`)}`;
  return member ? rest : code`const ${name} = ${given};\n${rest}`;
}

/** A part of a union is named as soon as its kind is known, and is not reached through the union again. */
function overKinds(scope: Scope): Code | undefined {
  const order = place('Order', scope, 'named');
  if (!order) return undefined;
  const naming = (member: string, type: string, end = ''): Code => {
    const name = newName(scope);
    return body(scope, [{ name, type }], code`const ${name} = ${order}.${member};\n`, end);
  };
  if (scope.dice.chance(0.5)) return code`if (${order}.kind === 'go') ${naming('to', 'Point')}`;
  const cases = [
    code`case 'say': ${naming('text', 'Text<6>', 'break;\n')}\n`,
    code`case 'go': ${naming('to', 'Point', 'break;\n')}\n`,
  ];
  return code`switch (${order}.kind) ${block(cases)}`;
}

function switching(scope: Scope): Code {
  const { dice } = scope;
  const word = dice.chance(0.4) && place('Side', scope, 'read');
  const subject = word || binary(number(scope, ALL_BITS), '%', 3);
  const labels = (word ? SIDES : ['0', '-1', '1 + 1', "codeOf('a')", '1'])
    .map((label) => `case ${label}:`)
    .filter(() => dice.chance(0.7));
  if (dice.chance(0.5)) labels.splice(dice.between(0, labels.length), 0, 'default:');
  const clause = (label: string): Code =>
    dice.choose(
      [1, () => code`${label}`],
      [2, () => code`${label} ${body(scope, [], '', 'break;\n')}`],
      [2, () => code`${label}\n${joined(statements({ ...scope, blocks: 0 }, 2).all, '')}break;`],
    );
  return code`switch (${subject}) ${block(labels.map((label) => removable(clause(label))))}`;
}

function loop(outer: Scope): Code {
  const { dice } = outer;
  const scope = { ...outer, isInLoop: true };
  // Nothing hides it, so nothing can be left assigning to it when a program is made smaller.
  const counter = `${newName(scope)}Round`;
  const rounds = dice.between(1, 3);
  const counted = (start: Part = ''): Code => body(scope, [{ name: counter, type: 'number' }], start);
  const over = (items: Code, item: string): Code => {
    const { pattern, variables } = binding(newName(scope), item, scope);
    return code`for (const ${pattern} of ${items}) ${body(scope, variables)}`;
  };
  const overItems = (): Code => {
    const { items, item } = collection(scope);
    return over(items, item);
  };
  return dice.choose(
    [2, () => code`for (let ${counter} = 0; ${counter} < ${rounds}; ${counter}++) ${counted()}`],
    [
      0.5,
      () =>
        code`for (let ${counter} = 0, ${counter}s = ${rounds}; ${counter} < ${counter}s; ${counter} += 1) ${counted()}`,
    ],
    [
      1,
      () =>
        code`let ${counter} = 0;\nwhile (${binary(`${counter} < ${rounds}`, '&&', truth(scope))}) ${counted(`${counter}++;\n`)}`,
    ],
    [5, overItems],
    [1, () => over(string(scope, 'held'), 'string')],
  );
}

function leaving(scope: Scope): Code | undefined {
  const test = truth(scope);
  const jump = scope.dice.attempt<Part>(
    [3, () => scope.isInLoop && scope.dice.pick(['break;', 'continue;'])],
    [1, () => scope.returned?.(scope)],
  );
  return jump ? code`if (${test}) ${jump}` : undefined;
}

function noteOfValue(scope: Scope): Code {
  const { dice } = scope;
  const type = dice.pick([...PLAIN, 'string', optional(dice.pick(MAY_BE_MISSING))]);
  return dice.chance(0.3) ? noting(number(scope, ALL_BITS), 'number') : noting(value(type, scope, 'existing'), type);
}

/** An `else` belongs to the nearest `if`. */
function withoutBraces(scope: Scope): Code {
  const note = (): Code => noting(number(scope), 'number');
  const inner = code`if (${truth(scope)}) ${note()}`;
  return scope.dice.choose(
    [1, () => code`if (${truth(scope)}) ${inner} else ${note()}`],
    [1, () => code`if (${truth(scope)}) for (const prime of PRIMES) ${inner} else ${note()}`],
    [1, () => code`if (${truth(scope)}) ${block([code`${inner}\n`])} else ${note()}`],
  );
}

/** Names something, changes what may hold it, and looks at it again. */
function temptation(scope: Scope): Code | undefined {
  const [name, type] = [newName(scope), scope.dice.pick(scope.theme)];
  const named = ofValue(name, type, 'existing', scope);
  const change = named && upset(scope);
  return change && block([named.statement, change, noting(name, type)].map(removable));
}

function statement(scope: Scope): Part {
  const nested = (weight: number): number => (scope.blocks > 0 ? weight : 0);
  const made = scope.dice.attempt(
    [14, () => change(scope)],
    [4, () => canNote(scope) && noteOfValue(scope)],
    [3, () => canNote(scope) && temptation(scope)],
    [1, () => leaving(scope)],
    [nested(1.5), () => branch(scope)],
    [nested(1), () => ifPresent(scope)],
    [nested(0.7), () => overKinds(scope)],
    [nested(0.7), () => switching(scope)],
    [nested(2.5), () => loop(scope)],
    [nested(0.3), () => body(scope)],
    [nested(0.7), () => canNote(scope) && withoutBraces(scope)],
  );
  return made ?? '{}';
}
