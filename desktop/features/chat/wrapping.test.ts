import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHAT_LINE_WIDTH, MAX_CHAT_LINE_BYTES } from '../../../shared/spec/chat.ts';
import { labelWidth } from '../../../shared/text/draw-text.ts';
import { FONT } from '../../generated/font.ts';
import { linesOf } from './wrapping.ts';

const PIECES = [
  'a',
  'word',
  ' ',
  '\n',
  '龙虾',
  '。',
  '（',
  'e',
  '\u0301',
  '\ud83e',
  '\udd9e',
  'i'.repeat(30),
  'ìíî'.repeat(9),
];
const ink = (text) => text.replace(/[\s\p{Cs}]/gu, '').normalize('NFD');

test('a reply that grows is wrapped as if it had come whole; every line fits, and nothing is lost', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 80, size: 'max' }), (pieces) => {
      const growing = { speaker: 'pet', text: '' };
      for (const piece of pieces) {
        growing.text += piece;
        linesOf(growing);
      }
      const lines = linesOf(growing);
      expect(lines).toEqual(linesOf({ ...growing }));
      expect(ink(lines.join(''))).toBe(ink(growing.text));
      const fits = (bytes) => bytes.length <= MAX_CHAT_LINE_BYTES && labelWidth(FONT, bytes, 999) <= CHAT_LINE_WIDTH;
      expect(lines.filter((line) => !fits(Buffer.from(line)))).toEqual([]);
    }),
  );
});

test('empty lines and invisible characters take no room', () => {
  expect(linesOf({ speaker: 'pet', text: 'One\r\n\r\n\ttw\u200do\u001b\ufe0f' })).toEqual(['One', '  two']);
});
