// The keys of each kind of request, on the real firmware.
import { describe, expect, test } from 'vitest';
import { TwoEnds } from '../../dev/testing/two-ends.ts';

const OFFERS = { offersTyping: true, offersStop: true };
const PLAN = { kind: 'plan', tool: 'Plan', detail: 'Split the parser.', rule: 'edits', offersTyping: true };
const OPTIONS = ['Postgres', 'SQLite', 'Redis'].map((label) => ({ label }));
const QUESTION = { kind: 'question', tool: 'Store', detail: 'Which?', options: OPTIONS, offersTyping: true };
const MULTIPLE = { ...QUESTION, isMultiple: true };

async function asked(...questions) {
  const ends = new TwoEnds().run(500);
  const request = await ends.notices.ask(...questions);
  return { ends: ends.run(600), request };
}

test.each([
  [OFFERS, ['x'], { answer: 'deny', stops: true }],
  [{}, ['x'], 'pending'],
  [{}, ['r'], 'pending'],
  [PLAN, ['y'], 'allow'],
  [PLAN, ['a'], 'always'],
  [PLAN, ['n'], 'deny'],
  [QUESTION, ['2'], { answer: 'choose', chosen: [1] }],
  [QUESTION, ['4', '0', 'y', 'a', 'n', 'x', 'enter'], 'pending'],
  [MULTIPLE, ['1', '2', '3', '2', 'enter'], { answer: 'choose', chosen: [0, 2] }],
  [MULTIPLE, ['1', '1', 'enter', '2'], 'pending'],
])('on %j, %j gives %j', async (question, keys, expected) => {
  const { ends, request } = await asked(question);
  expect(ends.press(...keys).ask('status')).not.toContain('screen: line');
  expect(await request.outcome()).toEqual(expected);
});

test.each([
  [OFFERS, [], { answer: 'deny', reason: 'Any "x" \\ 1' }],
  [PLAN, [], { answer: 'deny', reason: 'Any "x" \\ 1' }],
  [QUESTION, [], { answer: 'choose', chosen: [], typed: 'Any "x" \\ 1' }],
  [MULTIPLE, ['3'], { answer: 'choose', chosen: [2], typed: 'Any "x" \\ 1' }],
])('on %j, R types a line that Enter sends', async (question, keys, expected) => {
  const { ends, request } = await asked(question);
  ends.press(...keys, 'r').write(' Any "x" \\ 1 ');
  expect(await request.outcome()).toBe('pending');
  expect(ends.press('enter').ask('status')).toContain('screen: home');
  expect(await request.outcome()).toEqual(expected);
});

test.each([
  [{ sessionKey: '' }, ['Y: allow', 'N: deny']],
  [{ ...OFFERS, rule: 'Bash(npm *)' }, ['Y: allow', 'A: always', 'N: deny', 'R: reason', 'X: stop', 'J: jump']],
  [PLAN, ['Y: approve', 'A: auto-edit', 'N: deny', 'R: revise', 'J: jump']],
  [QUESTION, ['1-3: choose', 'R: type', 'J: jump']],
  [{ ...MULTIPLE, offersTyping: false }, ['1-3: tick', 'J: jump']],
])('%j names only the keys that it offers', async (question, expected) => {
  const all = ['Y: allow', 'Y: approve', 'A: always', 'A: auto-edit', 'N: deny', '1-3: choose', '1-3: tick'];
  all.push('Enter: send', 'R: reason', 'R: revise', 'R: type', 'X: stop', 'J: jump', 'Tab: next');
  expect((await asked(question)).ends.shown(...all)).toEqual(expected);
});

test('a choice counts only once every option has been on the screen', async () => {
  const options = Array.from({ length: 9 }, (_, index) => ({ label: `Option ${index}` }));
  const { ends, request } = await asked({ ...QUESTION, options });
  expect([ends.press('1').shown('Read to the end'), await request.outcome()]).toEqual([['Read to the end'], 'pending']);
  ends.press('right', 'right', '9');
  expect(await request.outcome()).toEqual({ answer: 'choose', chosen: [8] });
});

test.each([
  [OFFERS, 'x'],
  [OFFERS, 'r'],
  [QUESTION, '1'],
])("on %j, %s counts neither at once nor from a real board's console", async (question, key) => {
  const ends = new TwoEnds().run(500);
  const request = await ends.notices.ask(question);
  ends.run(300).press(key).run(1500).bench.trustsConsoleKeys = false;
  ends.ask(`key ${key} 20`);
  expect([await request.outcome(), ends.ask('status')]).toEqual([
    'pending',
    expect.stringContaining('screen: approval'),
  ]);
});

describe('Tab', () => {
  test('goes round the requests, each behind the guard, and answers none', async () => {
    const { ends, request } = await asked();
    const second = await ends.notices.ask({ detail: 'make web' });
    const texts = ['npm test', 'make web', 'Tab: next'];
    expect(ends.shown(...texts)).toEqual(['npm test', 'Tab: next']);
    expect(ends.press('tab', 'y').shown(...texts)).toEqual(['make web', 'Tab: next']);
    expect(ends.press('tab').shown(...texts)).toEqual(['npm test', 'Tab: next']);
    ends.run(200).press('tab').run(500).press('y');
    expect([await request.outcome(), await second.outcome(), ends.shown(...texts)]).toEqual([
      'pending',
      'allow',
      ['npm test'],
    ]);
  });

  test('stays with a series of questions, and a double digit answers only one of them', async () => {
    const { ends } = await asked();
    const series = await ends.notices.ask(QUESTION, { ...QUESTION, detail: 'And the cache?' });
    expect(ends.run(100).press('tab').run(500).press('1', '1').shown('And the cache?')).toHaveLength(1);
    ends.run(200).press('3');
    expect((await series.outcome()).map(({ chosen }) => chosen)).toEqual([[0], [2]]);
  });
});

test('ticks outlast a lost link, and are not carried to the next question', async () => {
  const { ends, request } = await asked(MULTIPLE, MULTIPLE);
  ends.press('2').part().meet().press('enter').run(500).press('3', 'enter');
  expect((await request.outcome()).map(({ chosen }) => chosen)).toEqual([[1], [2]]);
});

test('Enter that was meant for a question does not dismiss a row behind it', async () => {
  const ends = new TwoEnds().run(500);
  ends.notices.sessions.set({ name: 'web', unseen: 'done' });
  await ends.run(300).press('l').notices.ask(MULTIPLE);
  ends.run(600).press('1', 'enter', 'enter');
  expect([ends.notices.approvals.length, ends.notices.sessions.list()[0].unseen]).toEqual([0, 'done']);
});

test('a card whose answer was not taken comes back', async () => {
  const { ends, request } = await asked();
  const { approvals } = ends.notices;
  approvals.answer = () => false;
  expect(ends.press('y').shown('npm test')).toHaveLength(1);
  delete approvals.answer;
  ends.run(200).press('y');
  expect(await request.outcome()).toBe('allow');
});
