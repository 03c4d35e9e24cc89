// No two different requests have the same pixels: from an agent's own event to all the pages of its card.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawLabel } from '../../../../shared/text/draw-text.ts';
import { GLYPH_BYTES } from '../../../../shared/text/font.ts';
import { bodyLines, cardHeightFor, cardOf, drawCard, furthestScroll } from '../../../../shared/ui/card.ts';
import { newCanvas } from '../../../base/picture/rgba.ts';
import { FONT } from '../../../generated/font.ts';
import { PANEL_WIDTH } from '../../../pet/panels/panel.ts';
import { claude } from '../supported/claude/agent.ts';
import { cardTexts } from './card-text.ts';
import { visibleText } from './visible-text.ts';

const BOX = { left: 0, top: 0, width: PANEL_WIDTH, height: cardHeightFor(5) };
const digest = ({ pixels }) => createHash('sha1').update(pixels).digest('hex');

function pixelsOf({ tool = 'Bash', input, rules, folder, session = 'api' }) {
  const suggestion = rules && { type: 'addDirectories', directories: rules };
  const raw = { session_id: 's', hook_event_name: 'PermissionRequest', tool_name: tool, tool_input: input };
  const [request] = claude.read({ ...raw, permission_suggestions: [suggestion] }).signals;
  const card = cardOf(
    Buffer.from(cardTexts({ session, folder, agent: 'claude', ...request.card }, 'en').styledText),
    '',
  );
  const pages = [];
  for (let scroll = 0; scroll < furthestScroll(FONT, card, BOX) + bodyLines(BOX); scroll += bodyLines(BOX)) {
    const canvas = newCanvas(BOX.width, BOX.height);
    drawCard(canvas, FONT, card, BOX, scroll);
    pages.push(digest(canvas));
  }
  return pages.join();
}

const run = (command, more) => ({ input: { command, ...more } });
const PATH = '/文档/'.repeat(2) + '很长的名字'.repeat(4);

test.each([
  [run('ls', { description: 'List; rm -rf ~/w' }), run('ls\ndescription: List; rm -rf ~/w')],
  [run('ls', { description: 'List' }), run('ls\n▸description: List')],
  [{ ...run('ls'), rules: ['/a'] }, run('ls\n◇"Always" allows, for this session: access to /a')],
  [
    { ...run('ls'), folder: '/a/api' },
    { ...run('ls'), folder: '/b/api' },
  ],
  [run('curl example.com'), run('curl ex\u0430mple.com')],
  [run('ls', { force: true }), run('ls', { force: 'true' })],
  [run('/a'), { input: { file_path: '/a' } }],
  [run('ls'), run('ls ')],
  [run('f (x'), run('f（x')],
  [
    { ...run('ls'), tool: 'a · b' },
    { ...run('ls'), tool: 'b', session: 'api · claude' },
  ],
])('%j and %j differ', (one, other) => {
  expect(pixelsOf(one)).not.toBe(pixelsOf(other));
});

test.each([PATH, 'echo '.repeat(12)])('a space more shows, wherever in %j it stands', (text) => {
  const twins = new Set([text, ...Array.from(text, (_, at) => `${text.slice(0, at)} ${text.slice(at)}`)]);
  expect(new Set([...twins].map((twin) => pixelsOf(run(twin)))).size).toBe(twins.size);
});

test.each(['x', 'д', 'λ', 'ン', '文'])('after %s, no two characters of the font are drawn alike', (letter) => {
  const glyphs = Buffer.from(FONT.glyphs);
  const drawn = new Set();
  for (let at = GLYPH_BYTES; at < glyphs.length; at += GLYPH_BYTES) {
    const canvas = newCanvas(128, 16);
    const text = visibleText(`${letter}${glyphs.toString('utf16le', at, at + 2)}`);
    drawLabel(canvas, FONT, Buffer.from(text), { left: 0, top: 2, width: 128, colour: 1 });
    drawn.add(digest(canvas));
  }
  expect(drawn.size).toBe(glyphs.length / GLYPH_BYTES - 1);
});

/** Each is mistaken for the others of its row by a card that takes no care. */
const CONFUSIONS = [
  ['', ' ', '  ', '\n', '\t', '\u200b', '\u3000', '·', '¶', '¶\n'],
  ['a', '\u0430', 'ａ'],
  ['p', '\u0440'],
  ['-', '‐', '–', '+'],
  ['—', '一', '–-'],
  [' (', '（'],
  ['°C', '℃'],
  ['口', 'ロ', '☐'],
  ['«tab»', '\t'],
  ['\n▸', '\n◇', '\ndescription: ', ' description: ', '\n▸description: '],
  [', ', ': ', ' = ', ' · ', '"'],
];
const piece = fc.oneof(
  fc.constantFrom(...CONFUSIONS.flat()),
  fc.constantFrom('rm -rf', 'д', '很长的名字很长的名字', 'a-word-that-nearly-fills-a-line', 'true', 'x'.repeat(17)),
);
const pieces = fc.array(piece, { maxLength: 12 });
const KEYS = ['command', 'description', 'file_path', 'content', 'old_string', 'new_string', 'a: b', 'a'];

/** Every way to make a request of some pieces of text, so that a pair can differ in the way alone. */
const shape = fc.oneof(
  fc.tuple(fc.constantFrom(...KEYS), fc.constantFrom(...KEYS), fc.nat(12)).map(([first, second, cut]) => (all) => ({
    input: { [first]: all.slice(0, cut).join(''), [second]: all.slice(cut).join('') },
  })),
  fc.constantFrom(
    (all) => run(all.join('')),
    (all) => ({ input: all.join('') }),
    (all) => ({ input: { command: all } }),
    (all) => ({ input: { file_path: 'a', edits: all.map((each) => ({ old_string: each, new_string: 'a' })) } }),
    (all) => ({ ...run('ls'), rules: [`/${all.join('')}`] }),
    (all) => ({ ...run('ls'), rules: ['/', ...all.map((each) => `/${each}`)] }),
    (all) => ({ ...run('ls'), folder: `/${all.join('')}` }),
    (all) => ({ ...run('ls'), tool: `T${all.join('')}` }),
    (all) => ({ ...run('ls'), session: `s${all.join('')}` }),
  ),
);

const nearTwins = fc
  .tuple(
    shape,
    pieces,
    pieces,
    fc.constantFrom(...CONFUSIONS).chain((row) => fc.shuffledSubarray(row, { minLength: 2 })),
  )
  .map(([make, before, after, row]) => row.slice(0, 2).map((each) => make([...before, each, ...after])));
const reshaped = fc.tuple(shape, shape, pieces).map(([one, other, all]) => [one(all), other(all)]);

test('of pairs of different requests, near-twins among them, none has the same pixels', () => {
  const property = fc.property(fc.oneof(nearTwins, nearTwins, reshaped), ([one, other]) => {
    fc.pre(!isDeepStrictEqual(one, other));
    return pixelsOf(one) !== pixelsOf(other);
  });
  fc.assert(property, { numRuns: 4000 });
});
