import { beforeAll, describe, expect, it } from 'vitest';
import { checkReleasedWire } from './check/released-wire.ts';
import { ALL_RULES } from './check/rules.ts';
import { checkStates } from './check/states.ts';
import { declarationsOf, isSchema } from './compiler/model.ts';
import { Sources } from './compiler/read/project.ts';
import { Reader } from './compiler/read/reader.ts';
import { sharedOptions } from './shared-options.ts';
import { projectOf, SMALL_PROJECT } from './testing/projects.ts';
import { CASES, COMMON, IMPORTS, MARK, OTHER_FILES, RELEASED } from './testing/refused-code.ts';

const cases = Object.entries(CASES)
  .flatMap(([rule, ofRule]) => Object.entries(ofRule).map(([title, given]) => ({ rule, title, given })))
  .map(({ rule, title, given }, index) => {
    const { code, reason = ALL_RULES[rule][0], file } = typeof given === 'string' ? { code: given } : given;
    const marked = (file ? code : IMPORTS + code).replaceAll('#', index);
    const lines = marked.split('\n');
    const line = lines.findIndex((each) => each.includes(MARK));
    const place = {
      file: file ?? `shared/cases/case${index}.ts`,
      line: line + 1,
      column: lines[line].indexOf(MARK) + 1,
      code: lines[line].replace(MARK, ''),
    };
    return { rule, title, place, reason: reason.replaceAll('#', index), text: marked.replace(MARK, '') };
  });

let refusals;

// Every check runs over one project, so a case that TypeScript did not accept would show as a second refusal.
beforeAll(() => {
  const files = Object.fromEntries(cases.map(({ place, text }) => [place.file, text]));
  const sources = new Sources(
    sharedOptions(projectOf({ ...SMALL_PROJECT, ...OTHER_FILES, 'shared/cases/common.ts': COMMON, ...files })),
  );
  const read = new Reader(sources).readAll();
  refusals = [
    ...sources.foreignImports(),
    ...sources.typeErrors(),
    ...checkStates(sources),
    ...read.refusals,
    ...checkReleasedWire(RELEASED, declarationsOf(read.modules).filter(isSchema), sources),
  ];
});

describe.each(Object.keys(ALL_RULES))('the rule %s', (rule) => {
  const own = cases.filter((each) => each.rule === rule);

  it('has a case', () => {
    expect(own).not.toEqual([]);
  });

  it.each(own.map((each) => [each.title, each]))('refuses %s', (_, { place, reason }) => {
    const { file, line, column, code } = place;
    const messages = refusals.filter((each) => each.place.file === file).map(({ message }) => message.split('\n'));
    expect(messages).toEqual([
      [
        `${file}:${line}:${column}: ${reason} [${rule}]`,
        `  ${code}`,
        `${' '.repeat(column + 1)}^`,
        `  ${ALL_RULES[rule][1]}.`,
      ],
    ]);
  });
});

it('refuses nothing but the cases', () => {
  const files = cases.map(({ place }) => place.file);
  expect(refusals.filter(({ place }) => !files.includes(place.file))).toEqual([]);
});
