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
import { styledText } from './styled-text.ts';
import { visibleText } from './visible-text.ts';

const DEVICE = { left: 0, top: 0, width: PANEL_WIDTH, height: cardHeightFor(5) };
const WIDEST = { left: 0, top: 0, width: 501, height: cardHeightFor(24) };
const digest = ({ pixels }) => createHash('sha1').update(pixels).digest('hex');

const onDevice = ({ styledText }) => [styledText, DEVICE];
const onOldFirmware = ({ text }) => [text, DEVICE];
const onDesktop = ({ content }) => [styledText(content, WIDEST), WIDEST];
const BODIES = [onDevice, onOldFirmware, onDesktop];

function pixelsOf({ tool = 'Bash', input, rules, folder, session = 'api', subagent }, onBody = onDevice) {
  const suggestion = rules && { type: 'addDirectories', directories: rules };
  const raw = { session_id: 's', hook_event_name: 'PermissionRequest', tool_name: tool, tool_input: input };
  const [request] = claude.read({ ...raw, permission_suggestions: [suggestion] }).signals;
  const [text, box] = onBody(cardTexts({ session, folder, subagent, agent: 'claude', ...request.card }, 'en'));
  const card = cardOf(Buffer.from(text), '');
  const pages = [];
  for (let scroll = 0; scroll < furthestScroll(FONT, card, box) + bodyLines(box); scroll += bodyLines(box)) {
    const canvas = newCanvas(box.width, box.height);
    drawCard(canvas, FONT, card, box, scroll);
    pages.push(digest(canvas));
  }
  return pages.join();
}

const edit = (before, after = before.replace('old', 'new')) => ({
  input: { file_path: 'a', old_string: before, new_string: after },
});
const patch = (lines, end = '') => ({
  ...run(`*** Begin Patch\n*** Update File: a\n${lines}\n*** End Patch${end}`),
  tool: 'apply_patch',
});
const plan = (text) => ({ tool: 'ExitPlanMode', input: { plan: text } });
const question = (text, ...options) => ({
  tool: 'AskUserQuestion',
  input: { questions: [{ question: text, options }] },
});
const SAME = 'same\n'.repeat(5);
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
  [edit(`here\n${SAME}old`), edit(`there\n${SAME}old`)],
  [edit(`${SAME}old\nsame\nsame`), edit(`same\nsame\nold\n${SAME.trimEnd()}`)],
  [edit('old'), edit('old\n')],
  [edit('', 'a'), { input: { file_path: 'a', content: 'a' } }],
  [edit(`${'x'.repeat(35)} y\nold`), edit(`${'x'.repeat(35)}\ny\nold`)],
  [patch(' a\n-b'), patch('-a\n+a\n-b')],
  [patch('-a'), patch('-a', '\n')],
  [{ input: { diff: '@@\n-a' } }, { input: { diff: '@@\n-a\n' } }],
  [question('a', { label: 'b' }), question('a\n', { label: 'b' })],
  [plan('a — b'), plan('a 一 b')],
  [plan('f (x'), plan('f（x')],
  [plan('a––b'), plan('a—b')],
  [plan(`${'x'.repeat(36)} y`), plan(`${'x'.repeat(36)}\ny`)],
  [question('Q', { label: 'a', description: 'b' }), question('Q', { label: 'a\nb' })],
  [question('Q', { label: 'a' }, { label: 'b' }), question('Q\n1 a', { label: 'b' })],
  [{ ...run('ls'), subagent: '' }, run('◇A subagent asks\nls')],
])('%j and %j differ', (one, other) => {
  for (const onBody of BODIES) expect(pixelsOf(one, onBody), onBody.name).not.toBe(pixelsOf(other, onBody));
});

test.each([PATH, 'echo '.repeat(12)])('a space more shows, wherever in %j it stands', (text) => {
  const twins = new Set([text, ...Array.from(text, (_, at) => `${text.slice(0, at)} ${text.slice(at)}`)]);
  for (const onBody of [onDevice, onOldFirmware])
    expect(new Set([...twins].map((twin) => pixelsOf(run(twin), onBody))).size).toBe(twins.size);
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
  ['\n- ', '\n# ', '\n-', '\n+', '\n ', '\n@@', '`', '**', '\n```'],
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
    (all) => edit(`${all.join('')}\n${SAME}old`),
    (all) => edit(`old ${all.join('')}`),
    (all) => edit(all.join(''), all.toReversed().join('')),
    (all) => patch(`-${all.join('')}`),
    (all) => ({ input: { diff: `@@\n ${all.join('')}` } }),
    (all) => plan(`P${all.join('')}.`),
    (all) => question('Q', { label: `L${all.join('')}`, description: 'D' }),
    (all) => question('Q', { label: 'L', description: `D${all.join('')}` }),
    (all) => ({ ...run('ls'), subagent: all.join('') }),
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
  const body = fc.constantFrom(onDevice, onDevice, ...BODIES);
  const property = fc.property(fc.oneof(nearTwins, nearTwins, reshaped), body, ([one, other], onBody) => {
    fc.pre(!isDeepStrictEqual(one, other));
    return pixelsOf(one, onBody) !== pixelsOf(other, onBody);
  });
  fc.assert(property, { numRuns: 4000 });
});
