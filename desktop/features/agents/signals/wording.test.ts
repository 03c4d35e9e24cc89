import { expect, test } from 'vitest';
import { asLine, asReply, errorLine, firstLine, labelOf } from './wording.ts';

test.each([
  ['Bash', { command: 'cd api &&\n  npm test', description: 'Test' }, 'Bash: cd api && npm test'],
  ['Bash', 'ls', 'Bash: ls'],
  ['Edit', { file_path: '/work/api/src/cart.ts', old_string: 'a' }, 'Edit: cart.ts'],
  ['read', { filePath: 'C:\\work\\购物车.ts' }, 'read: 购物车.ts'],
  ['Grep', { path: '/work', pattern: 'TODO' }, 'Grep: TODO'],
  ['apply_patch', '*** Begin Patch\n*** Update File: src/a.ts\n@@\n-a\n+b', 'apply_patch: a.ts'],
  ['Agent', { description: 'Look around', prompt: 'A long task' }, 'Agent: Look around'],
  ['mcp__github__list_issues', { owner: 'a' }, 'github list_issues'],
  ['AskUserQuestion', { questions: [{ question: 'Which database?' }] }, 'Which database?'],
  ['ask_user', { question: 'Go on?' }, 'Go on?'],
  ['ExitPlanMode', { plan: '\n# Plan: Cache the cart\n1. Add' }, 'Plan: Cache the cart'],
  ['Bash', { command: 7, questions: null }, 'Bash'],
  [undefined, null, undefined],
])('%s with %j is called %j', (tool, input, label) => {
  expect(labelOf(tool, input)).toBe(label);
});

test('a line has no control characters, and at most 200 characters, of which none is cut in half', () => {
  expect(asLine('\u001b[31mred\u001b[0m\u202e\tand\r\nmore ')).toBe('red and more');
  expect(asLine('🦞'.repeat(5000))).toBe(`${'🦞'.repeat(99)}…`);
  expect(asLine('x'.repeat(200))).toBe('x'.repeat(200));
  expect(firstLine('\uFEFF\r\n  Fix the cart\r\nIt is slow')).toBe('Fix the cart');
  expect(firstLine(' \n ')).toBeUndefined();
});

test('a reply keeps its lines, up to 20,000 characters', () => {
  expect(asReply('Done:\r\n\r\n\t- a\u0007\u001b[2J\n')).toBe('Done:\n\n  - a');
  expect(asReply('好'.repeat(20_000))).toBe('好'.repeat(20_000));
  expect(asReply('好'.repeat(20_001))).toBe(`${'好'.repeat(19_999)}…`);
});

test.each([
  ['API Error: 529 {"type":"error","error":{"message":"Over \\"loaded\\""}}', 'API Error: 529 Over "loaded"'],
  [JSON.stringify({ message: JSON.stringify({ error: { message: 'No quota' } }, null, 2) }), 'No quota'],
  ['{"message":"cut \\', '{"message":"cut \\'],
])('the error %s reads %s', (error, line) => {
  expect(errorLine(error)).toBe(line);
});
