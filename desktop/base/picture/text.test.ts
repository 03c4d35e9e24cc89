// shared/text with the real font, which shared/ itself cannot import.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { glyphFor, MISSING_GLYPH } from '../../../shared/text/font.ts';
import { lineFrom } from '../../../shared/text/wrap.ts';
import { PHRASES, WEATHER_PHRASES } from '../../../shared/ui/phrases/phrases.ts';
import { lettering } from '../../dev/testing/lettering.ts';
import { FONT } from '../../generated/font.ts';

const missingFrom = (text) => [...text].filter((letter) => glyphFor(FONT, letter.codePointAt(0)) === MISSING_GLYPH);

function wrap(text, width) {
  const bytes = Buffer.from(text);
  const lines = [];
  for (let at = 0; at < bytes.length; ) {
    const line = lineFrom(FONT, bytes, at, width, true);
    lines.push({ text: bytes.subarray(line.from, line.to).toString(), width: line.width });
    at = line.next;
  }
  return lines;
}

describe('the font', () => {
  test('draws accents, Chinese and kana', () => {
    expect(lettering('é虾さ')).toEqual([
      '........#..######......#......',
      '...#....#....#.........#......',
      '..#...#####..#....###########.',
      '......#.#.#..#..........#.....',
      '.###..#.#.#..##..........#....',
      '#...#.#.#.#..#.#.....######...',
      '#####.#####..#..#...#......#..',
      '#.......#....#.....#..........',
      '#...#...#.#..#.....#..........',
      '.###....###..#......#.........',
      '......##..#..#.......######...',
    ]);
  });

  test('builds the letters that its source lacks, and shows one box for any other', () => {
    expect(lettering('łő🦞')).toEqual([
      '...........#######.',
      '##...#..#..#.....#.',
      '.#..#..#...#.....#.',
      '.#.........#.....#.',
      '.##..###...#.....#.',
      '.#..#...#..#.....#.',
      '##..#...#..#.....#.',
      '.#..#...#..#.....#.',
      '.#..#...#..#.....#.',
      '.##..###...#######.',
    ]);
  });

  test.each([
    'Zoë François Müller Ångström Ñandú Søren Þór Œil',
    'Łukasz Wałęsa Dvořák Erdős Ștefan Çağrı İpek Đorđe',
    'Nguyễn Thị Hồng Phương',
    'Ёжик Дарья Ελένη',
    '小龙虾 鲸鱼娘 龍蝦 张伟',
    'さくら サクラ ｻｸﾗ 渡辺 桜子 佐々木',
  ])('has every letter of %s', (names) => {
    expect(missingFrom(names)).toEqual([]);
  });

  test('has every letter that the pet says', () => {
    const said = [PHRASES, WEATHER_PHRASES].flatMap(Object.values).flatMap(Object.values).join('');
    expect(missingFrom(said.replaceAll('\n', ''))).toEqual([]);
  });

  test.each([['\u001b'], ['\u202e'], ['\u200b'], [[0xe8, 0x99]], [[0xff]], [[0xc1, 0x81]]])(
    'makes a control character or broken UTF-8 visible (%#)',
    (text) => {
      expect(lettering(Buffer.from(text))).toEqual(lettering('🦞'));
    },
  );
});

describe('wrapping', () => {
  test.each([
    ['between words', 'one two  three', 45, ['one two', 'three']],
    ['inside a word that is too long', 'aaaaaaa', 18, ['aaa', 'aaa', 'a']],
    ['between Chinese characters', '小龙虾很可爱', 48, ['小龙虾很', '可爱']],
    ['never before closing punctuation', '小龙虾好。吃', 48, ['小龙虾', '好。吃']],
    ['at line ends of either kind', 'a\r\n\nb', 48, ['a', '', 'b']],
  ])('happens %s', (_, text, width, lines) => {
    expect(wrap(text, width).map((line) => line.text)).toEqual(lines);
  });

  test('never cuts a character, loses one, or passes the width', () => {
    const texts = fc.string({ unit: fc.constantFrom('a', 'W', ' ', 'é', '虾', '。', '「', '🦞', '\n'), maxLength: 60 });
    const holds = fc.property(texts, fc.integer({ min: 12, max: 100 }), (text, width) => {
      const lines = wrap(text, width);
      expect(lines.map((line) => line.text.replaceAll(' ', '')).join('')).toBe(text.replace(/\s/g, ''));
      expect(lines.filter((line) => line.width > width)).toEqual([]);
    });
    fc.assert(holds, { numRuns: 1000 });
  });

  test('a label that is too long ends in an ellipsis', () => {
    expect(lettering('小龙虾很可爱', 48)).toEqual(lettering('小龙虾…'));
  });
});

test('each ASCII character has its own glyph where it is looked for', () => {
  const codes = Array.from({ length: 95 }, (_, index) => 0x20 + index);
  expect(codes.map((code) => FONT.glyphs[glyphFor(FONT, code)])).toEqual(codes);
});
