import { expect, test } from 'vitest';
import { sessionRuleIn } from './claude-rule.ts';
import { detailOf } from './detail.ts';

test.each([
  [{ dangerouslyDisableSandbox: true, command: 'a\nb' }, 'a\nb\ndangerouslyDisableSandbox: true'],
  [
    { file_path: 'C:\\我的 文件', old_string: 'a\nb', new_string: 'c', replace_all: true },
    'C:\\我的 文件\nreplace_all: true\n-a\n-b\n+c',
  ],
  [{ file_path: '/a', content: 'one\ntwo' }, '/a\n+one\n+two'],
  [{ file_path: '/a', edits: [{ old_string: 'a', new_string: 'b' }] }, '/a\n@@\n-a\n+b'],
  [{ command: ['rm', 'x'], content: 'hi', to: { all: true } }, 'command: ["rm","x"]\ncontent: hi\nto: {"all":true}'],
  ['plain', 'plain'],
])('a card shows all of %j', (input, detail) => {
  expect(detailOf(input)).toBe(detail);
});

test.each([
  [{ type: 'addRules', behavior: 'allow', rules: [{ toolName: 'WebSearch' }] }, 'every use of WebSearch'],
  [{ type: 'addDirectories', directories: ['/a', '/b'] }, 'access to /a, /b'],
  [{ type: 'setMode', mode: 'acceptEdits' }, 'all file edits (acceptEdits mode)'],
  [{ type: 'setMode', mode: 'bypassPermissions' }, undefined],
  [{ type: 'replaceRules', behavior: 'allow', rules: [{ toolName: 'Bash' }] }, undefined],
  [{ type: 'addRules', behavior: 'deny', rules: [{ toolName: 'Bash' }] }, undefined],
])('the suggestion %j is offered as %s', (suggestion, words) => {
  expect(sessionRuleIn([suggestion])?.words).toBe(words);
});
