import { expect, test } from 'vitest';
import { cardFor } from './card-for.ts';

test.each([
  [{ dangerouslyDisableSandbox: true, command: 'a\nb' }, 'a\nb', ['dangerouslyDisableSandbox = true']],
  [
    { old_string: 'a\nb', new_string: 'c', replace_all: true, file_path: 'C:\\我的 文件' },
    '',
    ['file_path: C:\\我的 文件', 'replace_all = true', '-a', '-b', '+c'],
  ],
  [{ file_path: '/a', content: 'one\ntwo' }, '', ['file_path: /a', '+one', '+two']],
  [{ file_path: '/a', edits: [{ old_string: 'a', new_string: 'b' }] }, '', ['file_path: /a', '@@', '-a', '+b']],
  [{ command: ['rm', 'x'], content: 'hi', 'a: b': 'c' }, '', ['command = ["rm","x"]', 'content: hi', '"a: b": c']],
  ['plain', '', ['= "plain"']],
])('a card shows all of %j', (input, detail, fields) => {
  expect(cardFor('Tool', input)).toEqual({ tool: 'Tool', detail, fields });
});

test('a number that would be shown rounded gets no card', () => {
  expect(cardFor('Tool', JSON.parse('{"ids":[1234567890123456789]}'))).toBeUndefined();
});

test('an input that is far too long is not even cut into lines', () => {
  expect(cardFor('Write', { file_path: '/a.csv', content: '1234,5678\n'.repeat(20_000) })).toBeUndefined();
});
