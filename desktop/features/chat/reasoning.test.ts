import { expect, test } from 'vitest';
import { ReasoningFilter } from './reasoning.ts';

/** What shows after each piece, and at the end. */
function stepsOf(pieces) {
  const filter = new ReasoningFilter();
  const steps = pieces.map((piece) => {
    filter.add(piece);
    return filter.text;
  });
  filter.finish();
  return [...steps, filter.text];
}

const splitsOf = (reply) => [[...reply], ...Array.from(reply, (_, at) => [reply.slice(0, at), reply.slice(at)])];

test.each([
  ['<think>secret</think>\n\nHello', 'Hello'],
  [' <thinking> secret <b></thinking><think>secret</think>Hello', 'Hello'],
  ['One.\n<think>secret</think>Two.', 'One.\nTwo.'],
  ['<think>They ask about `</think>`, a secret.</think>It is a tag.', 'It is a tag.'],
  ['<think>secret</think>It ends at a.</think> tag', 'It ends at a.</think> tag'],
  ['<think>secret, and no end </thi', ''],
  ['a < b <<thin> c <think', 'a < b <<thin> c <think'],
])('%j shows as %j, and never more, however it is split', (reply, shown) => {
  for (const steps of splitsOf(reply).map(stepsOf)) {
    expect(steps.at(-1)).toBe(shown);
    expect(steps.filter((step) => !shown.startsWith(step))).toEqual([]);
  }
});

test.each([
  'Strip the `<think>` tag and parse it',
  'Strip the <think> tag and parse it',
  'It ends with </think>, and the answer follows.',
  'It ends with `x.</think>`, and the answer follows.',
  'Write <think>your thoughts</think> first.',
  '推理以</think>结尾，之后是回答。',
  'Like this:\n```xml\n<think>\nHm.\n</think>\n```\nThat is all.',
  'Like this:\n```\nHm.\n</think>\nYes\n```',
  'There are two:\n<think> opens it, and\n</think> closes it.',
  'The first is:\n<think>\nand it is never shown.',
  'The last is:\n</think>',
])('%j is all text, however it is split', (reply) => {
  expect(new Set(splitsOf(reply).map((pieces) => stepsOf(pieces).at(-1)))).toEqual(new Set([reply]));
});

test.each(['Let me see</think> Yes', 'Let me see.\n</think>\n\nYes', '想一想。</think>Yes'])(
  'in %j, a closing tag with no opening one takes back what came before',
  (reply) => expect(new Set(splitsOf(reply).map((pieces) => stepsOf(pieces).at(-1)))).toEqual(new Set(['Yes'])),
);
