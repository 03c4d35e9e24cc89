import { expect, test } from 'vitest';
import { Desk } from '../../../dev/testing/desk.ts';
import { testNotices } from '../../../dev/testing/notices.ts';

const options = ['A', 'B', 'C'].map((label) => ({ label }));
const ONE = { kind: 'question', detail: 'Which?', options, offersTyping: true };
const SOME = { ...ONE, isMultiple: true };
const choose = (chosen, typed?) => ({ answer: 'choose', chosen, typed });
const fresh = () => testNotices(new Desk().pet, () => 0);

test.each([
  [{}, 'always'],
  [{}, { answer: 'deny', reason: 'why' }],
  [{}, { answer: 'deny', stops: true }],
  [{ offersTyping: true }, choose([], 'yes')],
  [{ kind: 'plan' }, 'always'],
  [ONE, 'allow'],
  [ONE, { answer: 'deny', reason: 'why' }],
  [ONE, choose([3])],
  [ONE, choose([-1])],
  [ONE, choose([0, 1])],
  [ONE, choose([0], 'and this')],
  [ONE, choose([], '  ')],
  [{ ...ONE, offersTyping: false }, choose([], 'mine')],
  [SOME, choose([])],
  [SOME, choose([1, 1])],
])('%j does not take %j, and goes on waiting', async (question, reply) => {
  const { approvals, ask } = fresh();
  const asked = await ask(question);
  expect([approvals.answer(approvals.first, reply), await asked.outcome()]).toEqual([false, 'pending']);
});

test.each([
  [{ offersTyping: true }, { answer: 'deny', reason: ' why ' }, { answer: 'deny', reason: 'why' }],
  [{ offersTyping: true }, { answer: 'deny', reason: ' ' }, 'deny'],
  [{ offersStop: true }, { answer: 'deny', stops: true }, { answer: 'deny', stops: true }],
  [ONE, 'deny', 'deny'],
  [ONE, choose([], 'mine '), choose([], 'mine')],
  [SOME, choose([2, 0], 'mine'), choose([2, 0], 'mine')],
])('%j takes %j, once', async (question, reply, outcome) => {
  const { approvals, ask } = fresh();
  const asked = await ask(question);
  const request = approvals.first;
  expect([approvals.answer(request, reply), approvals.answer(request, reply)]).toEqual([true, false]);
  expect(await asked.outcome()).toEqual(outcome);
});

test('several questions hold one place in turn, and an answer to one is never taken for the next', async () => {
  const { approvals, ask } = fresh();
  const asked = await ask(ONE, { ...SOME, detail: 'And?' });
  await ask({ session: 'web' });
  const [first, other] = approvals.all;
  approvals.answer(first, choose([0]));
  const second = approvals.first;
  expect([approvals.all[1], second.seriesId, second.id === first.id]).toEqual([other, first.seriesId, false]);
  expect([approvals.answer(first, choose([1])), await asked.outcome()]).toEqual([false, 'pending']);
  approvals.answer(second, choose([1, 2]));
  expect([await asked.outcome(), approvals.all]).toEqual([[choose([0]), choose([1, 2])], [other]]);
});

test.each([
  ['refused', (approvals) => approvals.answer(approvals.first, 'deny'), 'deny'],
  ['handed back', (approvals) => approvals.handBack(approvals.first), 'handed back'],
  ['withdrawn', (_, asked) => asked.withdraw(), 'handed back'],
])('when a later question is %s, the agent gets none of the answers', async (_, end, outcome) => {
  const { approvals, ask } = fresh();
  const asked = await ask(ONE, ONE, ONE);
  approvals.answer(approvals.first, choose([0]));
  end(approvals, asked);
  expect([await asked.outcome(), approvals.length]).toEqual([outcome, 0]);
});

test.each([
  ['ten options', Array(10).fill({ label: 'A' })],
  ['too long a description', [{ label: 'A', description: 'x'.repeat(32_000) }]],
])('questions are handed back at once if any has %s', async (_, tooMuch) => {
  expect(await (await fresh().ask(ONE, { ...ONE, options: tooMuch })).outcome()).toBe('handed back');
});
