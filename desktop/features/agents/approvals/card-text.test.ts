import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Desk } from '../../../dev/testing/desk.ts';
import { testNotices } from '../../../dev/testing/notices.ts';
import { plainText } from './plain-text.ts';
import { ApprovalQueue } from './queue.ts';
import { visibleText } from './visible-text.ts';

test.each([
  ['ls -l 文档/é', 'ls -l 文档/é'],
  ['a\nb\r\n\tc', 'a¶\nb«U+000D»¶\n«tab»c'],
  [
    '\u202e\u2066\u200b\u00ad\u00a0\u3000\u2028\u0301',
    '«U+202E»«U+2066»«U+200B»«U+00AD»«U+00A0»«U+3000»«U+2028»«U+0301»',
  ],
  ['🦞\ud800\u0000', '«U+1F99E»«U+D800»«U+0000»'],
  ['«tab»¶▸◇·', '«U+00AB»tab«U+00BB»«U+00B6»«U+25B8»«U+25C7»«U+00B7»'],
  ['ex\u0430mple.com \u0441\u043ep\u0443', 'ex«U+0430»mple.com «U+0441»«U+043E»p«U+0443»'],
  ['rm –rf ｘ', 'rm «U+2013»rf «U+FF58»'],
  ['привет пpивет', 'привет п«U+0070»ивет'],
  ['统一接口 プロジェクト — done', '统一接口 プロジェクト — done'],
  ['a \nb  ', 'a ¶\nb··'],
])('%j is shown as %j', (text, shown) => {
  expect(visibleText(text)).toBe(shown);
});

test('what is shown can be read back to the very text', () => {
  const readBack = (shown) =>
    shown
      .replaceAll('¶\n', '\n')
      .replaceAll('·', ' ')
      .replace(/«(?:tab|U\+(\w+))»/g, (_, code) => (code ? String.fromCodePoint(Number.parseInt(code, 16)) : '\t'));
  const texts = fc.string({
    unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom('«', '»', '¶', '\n', '\t', 'tab')),
  });
  fc.assert(fc.property(texts, (text) => void expect(readBack(visibleText(text))).toBe(text)));
});

test('a title cannot break out of its line, and one that is too wide is repeated where it can be read', () => {
  const question = { session: 'a\nb', agent: 'claude', tool: 'Bash', detail: 'ls', rule: 'Bash(ls *)' };
  expect(plainText(question, 'en')).toBe(
    'a«U+000A»b · claude · Bash\nls\n◇"Always" allows, for this session: Bash(ls *)',
  );
  const tool = `mcp__${'x'.repeat(40)}__delete`;
  expect(plainText({ ...question, tool }, 'en').split('\n')[1]).toContain(tool);
});

test('a request in another folder is titled after that one, and names it whole', () => {
  const question = {
    session: 'scratch',
    folder: '/srv/production',
    agent: 'claude',
    tool: 'Bash',
    detail: 'git clean',
  };
  expect(plainText({ ...question, fields: ['description: Tidy'] }, 'en')).toBe(
    'production · claude · Bash\ngit clean\n▸description: Tidy\n◇In the folder /srv/production',
  );
});

test('a question that is too long for anyone to read is handed back at once', async () => {
  const notices = testNotices(new Desk().pet, () => 0);
  expect(await (await notices.ask({ detail: 'x'.repeat(32_001) })).outcome()).toBe('handed back');
});

test('a request is handed back once nobody has been there to see it for 5 s', async () => {
  const audience = { isThere: () => true, language: () => 'en' };
  const queue = new ApprovalQueue(audience);
  const answer = queue.ask(
    [{ session: 'a', agent: 'claude', tool: 'Bash', detail: 'ls' }],
    new AbortController().signal,
  );
  await once(queue, 'change');
  audience.isThere = () => false;
  expect([4999, 1].map((ms) => queue.advance(ms) ?? queue.length)).toEqual([1, 0]);
  expect(await answer).toBeUndefined();
});
