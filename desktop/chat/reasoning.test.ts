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

test.each([
  ['<think>secret</think>\n\nHello', 'Hello'],
  ['One <thinking>secret <b></thinking>two<think>secret</think>!', 'One two!'],
  ['<think>secret, and no end </thi', ''],
  ['a < b <<thin> c <think', 'a < b <<thin> c <think'],
])('%j shows as %j, and never more, however it is split', (reply, shown) => {
  const splits = [[...reply], ...Array.from(reply, (_, at) => [reply.slice(0, at), reply.slice(at)])];
  for (const steps of splits.map(stepsOf)) {
    expect(steps.at(-1)).toBe(shown);
    expect(steps.filter((step) => !shown.startsWith(step))).toEqual([]);
  }
});

test('a closing tag with no opening one takes back what came before', () => {
  expect(stepsOf(['Let me see', '</th', 'ink> Yes']).at(-1)).toBe('Yes');
});
