import { expect, it } from 'vitest';
import { reportOf, verdictsOf } from './check.ts';
import { isFailure, judge } from './judge.ts';
import { translate } from './translate.ts';

const COUNT = 250;

it(`finds that ${COUNT} random programs are refused or agree, and that most are accepted`, () => {
  const verdicts = [...verdictsOf(1, COUNT)];
  const failed = verdicts.find(([, verdict]) => isFailure(verdict));
  if (failed) expect.fail(reportOf(...failed));

  const rules = verdicts.flatMap(([, { refusal }]) => refusal?.rule ?? []);
  expect(rules.length).toBeLessThan(COUNT / 2);
  expect(rules.filter((rule) => rule === 'typescript').length).toBeLessThan(COUNT / 20);
  expect(rules).toEqual(expect.arrayContaining(['alias', 'borrowed', 'kind', 'order', 'rebound', 'temporary']));
});

it('tells each way in which the C++ can be wrong', () => {
  const faults = [
    ['note(notes, 12);', 'disagrees'],
    ['notes.numbers.clear();', 'disagrees'],
    ['note(notes, missing);', 'does not compile as C++'],
    ['int32_t unused = 0; note(notes, 48);', 'does not compile as C++'],
    ['note(notes, 48); note(notes, notes.numbers[0] * INT32_MAX);', 'stops as C++'],
    ['note(notes, notes.numbers[0]);', 'stops as C++'],
    ['const std::string_view gone = textOf<1>(0).view(); note(notes, gone[0]);', 'stops as C++'],
    ['note(notes, 48);', 'agrees'],
  ];
  const faulty = (folder) => {
    const { refusals, headers } = translate(folder);
    const spoil = (path, text) => text.replace('note(notes, 48);', () => faults[/\d+/.exec(path)][0]);
    return { refusals, headers: headers.map(([path, text]) => [path, spoil(path, text)]) };
  };
  const programs = faults.map(() => 'export function run§(notes: Notes): void { note(notes, 48); }');
  expect(judge(programs, faulty).map(({ kind }) => kind)).toEqual(faults.map(([, kind]) => kind));
});
