import { expect, test } from 'vitest';
import { patient, Rig } from '../../../../dev/testing/agents.ts';

function asking(type, data) {
  const rig = new Rig();
  const send = (raw, waiting?) => rig.send('dsh', { sessionId: 's', cwd: '/work/api', ...raw }, { waiting });
  return { rig, send, reply: send({ type, data: { id: 'r', ...data } }, patient()) };
}

const options = [{ label: 'Approve' }, { label: 'Keep planning' }];
const PLAN = {
  id: 'p',
  question: 'Go?',
  detail: '# Plan',
  options,
  intent: { kind: 'plan-review', approve: 'Approve' },
};

test.each([true, undefined])('a reason and a stop are offered only by a plugin that takes them: %s', (takes) => {
  const { rig } = asking('approval/request', { toolName: 'bash', arguments: '{}', takesAllDecisions: takes });
  expect(rig.cards[0].question).toMatchObject({ offersTyping: takes === true, offersStop: takes === true });
});

test('questions are answered by their ids, and one may have no options', async () => {
  const questions = [
    { id: 'a', question: 'Which?', detail: 'Mind the cost.', options, multiSelect: true },
    { id: 'b', question: 'Its name?' },
  ];
  const { rig, reply } = asking('user-questions/request', { questions });
  expect(rig.cards[0].questions).toMatchObject([{ detail: 'Which?\nMind the cost.' }, { options: [] }]);
  rig.cards[0].answer({ answer: 'choose', chosen: [1] }, { answer: 'choose', chosen: [], typed: 'Pip' });
  expect(JSON.parse(await reply).answers).toEqual([
    { id: 'a', selected: ['Keep planning'] },
    { id: 'b', selected: [], custom: 'Pip' },
  ]);
});

test.each([
  [{ answer: 'allow' }, { selected: ['Approve'] }],
  [{ answer: 'deny' }, { selected: [] }],
  [
    { answer: 'deny', reason: 'test first' },
    { selected: [], custom: 'test first' },
  ],
])('a plan, whose edits cannot be accepted, takes %j', async (given, expected) => {
  const { rig, reply } = asking('user-questions/request', { questions: [PLAN] });
  const { kind, detail, rule } = rig.cards[0].question;
  expect([kind, detail, rule]).toEqual(['plan', '# Plan', undefined]);
  rig.cards[0].answer(given);
  expect(JSON.parse(await reply).answers).toEqual([{ id: 'p', ...expected }]);
});

test('a question that was answered in dsh loses its card', async () => {
  const { rig, send, reply } = asking('user-questions/request', { questions: [PLAN] });
  expect(rig.rows).toEqual(['api waiting']);
  send({ type: 'user-questions/settled', data: { id: 'r' } });
  expect([await reply, rig.cards, rig.rows]).toEqual(['', [], ['api running']]);
});
