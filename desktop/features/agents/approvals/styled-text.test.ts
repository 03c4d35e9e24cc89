import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BELOW_BAR } from '../../../../shared/screens/layout.ts';
import { rowAt } from '../../../../shared/text/rows.ts';
import { bodyLines, bodyWidth, cardHeightFor, cardOf, optionOnLine } from '../../../../shared/ui/card.ts';
import { FONT } from '../../../generated/font.ts';
import { cardFor } from './card-for.ts';
import { cardTexts } from './card-text.ts';
import { tintCode, tinted } from './paragraph.ts';
import { styledText } from './styled-text.ts';

const WIDEST = { left: 0, top: 0, width: 501, height: cardHeightFor(24) };
const textsOf = (card, language = 'en') => cardTexts({ session: 'api', agent: 'claude', ...card }, language);
const edit = (before, after, file_path = '/a') =>
  cardFor('Edit', { file_path, old_string: before.join('\n'), new_string: after.join('\n') });
const numbered = (count) => Array.from({ length: count }, (_, line) => `line ${line + 1}`);

/** Changed words are in square brackets, and changed letters in curly ones. */
function linesOf(card) {
  const { lead, paragraphs } = textsOf(card).content;
  const marks = (tint) => new RegExp(`${tintCode(tint)}(.*?)${tintCode('none')}`, 'g');
  const written = (text) => text.replace(marks('changedWord'), '[$1]').replace(marks('changedLetter'), '{$1}');
  return [...lead, ...paragraphs].map(({ style, text }) => `${style} ${written(text).replace(/\p{Cc}/gu, '')}`);
}

test("the command, the model's description, other fields and Twinpet's own words each have a style", () => {
  const card = cardFor('Bash', { command: 'git clean', description: 'Tidy', timeout: 5 });
  expect(linesOf({ ...card, subagent: 'Explore', folder: '/srv', rule: 'Bash(git *)' })).toEqual([
    'note A subagent asks: Explore',
    'command git clean',
    'aside Tidy',
    'field timeout = 5',
    'note In the folder /srv',
    'rule "Always" allows, for this session: Bash(git *)',
  ]);
});

test('without a command, a description is data like any other', () => {
  expect(linesOf(cardFor('create_issue', { description: 'Tidy' }))).toEqual(['field description: Tidy']);
});

test('a request cannot bring styles of its own', () => {
  expect(textsOf({ tool: 'T', detail: 'a\x02b\n\x15c' }).styledText).toBe(
    'api · claude · T\n\x10a«U+0002»b¶\n«U+0015»c',
  );
});

describe('an edit', () => {
  test('has two lines of context, and its other unchanged lines last', () => {
    const before = numbered(16);
    const after = before.with(4, 'line five').with(11, 'line 13');
    expect(linesOf({ ...edit(before, after), reason: 'R' })).toEqual([
      ...['file /a', 'context line 3', 'context line 4', 'removed line [5]', 'added line [five]'],
      ...['context line 6', 'context line 7', 'divider 2 unchanged lines', 'context line 10', 'context line 11'],
      ...['removed line [1]{2}', 'added line [1]{3}', 'context line 13', 'context line 14', 'note It asks because: R'],
      ...['divider The 2 unchanged lines before', 'context line 1', 'context line 2'],
      ...['divider The 2 unchanged lines between', 'context line 8', 'context line 9'],
      ...['divider The 2 unchanged lines after', 'context line 15', 'context line 16'],
    ]);
  });

  test.each([
    ['a', 'b', '{a}', '{b}'],
    ['f(cart)', 'f(carts)', 'f([cart])', 'f([cart]{s})'],
    ['a b', 'a  b', 'a b', 'a { }b'],
    ['a', 'a ', 'a', 'a{·}'],
    ['\tgo()', '\t\tgo()', '«tab»go()', '«tab»{«tab»}go()'],
    ['see example', 'see ex\u0430mple', 'see [ex]{a}[mple]', 'see [ex]{«U+0430»}[mple]'],
    ['计算订单的总价', '计算购物车的总价', '计算[订单]的总价', '计算[购物车]的总价'],
    ['return total', 'throw new Error()', 'return total', 'throw new Error()'],
  ])('from %j to %j is marked as %j and %j', (before, after, removed, added) => {
    expect(linesOf(edit([before], [after])).slice(1)).toEqual([`removed ${removed}`, `added ${added}`]);
  });

  test('has no marks on a line that is new from end to end', () => {
    const lines = linesOf(edit(['say("hello world")'], ['say("hello there")', 'exit(0)']));
    expect(lines.slice(1)).toEqual(['removed say("hello [world]")', 'added say("hello [there]")', 'added exit(0)']);
  });

  test('with one character changed has it marked on the first screen, whatever its lines and its path', () => {
    const word = fc.constantFrom('const', 'x', '=', 'region.taxPercent', '计算总价', '\t', '    ', 'a'.repeat(45));
    const line = fc.array(word, { maxLength: 25 }).map((words) => words.join(' '));
    const parts = [fc.array(line, { minLength: 12, maxLength: 12 }), fc.nat(11), line, fc.nat(30), fc.boolean()];
    const property = fc.property(fc.tuple(...parts), ([lines, index, rest, depth, isSubagent]) => {
      const [before, after] = ['7', '8'].map((digit) => lines.with(index, `${lines[index]}${digit}${rest}`));
      const card = { ...edit(before, after, `${'/folder'.repeat(depth)}/a.ts`), session: 'api'.repeat(depth + 1) };
      const { content } = textsOf({ ...card, subagent: isSubagent ? 'general-purpose' : undefined });
      for (const box of [BELOW_BAR, WIDEST]) {
        const { body } = cardOf(Buffer.from(styledText(content, box)), '');
        const firstScreen = body.subarray(0, rowAt(FONT, body, bodyWidth(box), bodyLines(box) - 1).line.to).toString();
        for (const digit of '78') expect(firstScreen).toContain(tintCode('changedLetter') + digit);
      }
    });
    fc.assert(property, { numRuns: 150 });
  });

  test('gets no close-up where its change is in sight anyway', () => {
    const { content } = textsOf(edit(numbered(12), numbered(12).with(5, 'line 0'), `${'/folder'.repeat(8)}/a.ts`));
    const hasCloseUp = (box) => styledText(content, box).includes('The whole request  -1 +1');
    expect([BELOW_BAR, WIDEST].map(hasCloseUp)).toEqual([true, false]);
  });

  test('can be read back from its card, with the lines that were moved', () => {
    function readBack(card) {
      const lines = linesOf(card).map((line) => /^(\w+) (.*)/.exec(line.replace(/[[\]{}]/g, '')).slice(1));
      const folds = { before: [], between: [], after: [] };
      const starts = [...lines.keys()].filter((at) => lines[at][1].startsWith('The '));
      for (const at of starts.reverse()) {
        const [[, divider], ...moved] = lines.splice(at);
        folds[divider.split(' ').at(-1)].unshift(moved);
      }
      const shown = lines.slice(1).flatMap((line) => (line[0] === 'divider' ? folds.between.shift() : [line]));
      const whole = [...folds.before.flat(), ...shown, ...folds.after.flat()];
      return ['added', 'removed'].map((other) => whole.filter(([style]) => style !== other).map(([, text]) => text));
    }
    const line = fc.constantFrom('', 'a', 'a b', 'a c', '-a', '+', '@@');
    const pair = fc.oneof(
      { weight: 6, arbitrary: line.map((same) => [[same], [same]]) },
      fc.tuple(fc.array(line, { maxLength: 2 }), fc.array(line, { maxLength: 2 })),
    );
    const property = fc.property(fc.array(pair, { maxLength: 30, size: 'max' }), (pairs) => {
      const sides = [0, 1].map((side) => ['top', ...pairs.flatMap((each) => each[side])]);
      expect(readBack(edit(...sides))).toEqual(sides);
    });
    fc.assert(property, { numRuns: 200 });
  });

  test('that is too large to compare is still shown whole', () => {
    const before = numbered(1200);
    expect(linesOf(edit(before, before.toReversed()))).toHaveLength(1 + 2 * 1200);
  });
});

test('each of several edits has its own divider, and a new file is all added', () => {
  const edits = [
    { old_string: 'a', new_string: 'b', replace_all: true },
    { old_string: [...numbered(4), 'c'].join('\n'), new_string: numbered(4).join('\n') },
  ];
  expect(linesOf(cardFor('MultiEdit', { file_path: '/a', edits }))).toEqual([
    ...['file /a', 'divider Change 1 of 2', 'field replace_all = true', 'removed {a}', 'added {b}'],
    ...['divider Change 2 of 2', 'context line 3', 'context line 4', 'removed c'],
    ...['divider Change 2: the 2 lines before', 'context line 1', 'context line 2'],
  ]);
  expect(linesOf(cardFor('Write', { file_path: '/a', content: 'a\nb' }))).toEqual(['file /a', 'added a', 'added b']);
});

test("Codex's patch and a unified diff are shown as edits are", () => {
  const hunk = '@@ f\n keep\n-n = 3\n+n = 5\n';
  const lines = ['header @@ f', 'context keep', 'removed n = {3}', 'added n = {5}'];
  const command = `*** Begin Patch\n*** Update File: a.py\n${hunk}*** End Patch`;
  expect(linesOf(cardFor('apply_patch', { command }))).toEqual([
    'file Update File: a.py',
    ...lines,
    'header *** End Patch',
  ]);
  expect(linesOf(cardFor('edit', { diff: `--- a\n+++ a\n${hunk}` }))).toEqual([
    ...['field diff:¶', 'header --- a', 'header +++ a'],
    ...lines,
  ]);
});

test('a command that looks like a patch is still a command', () => {
  const command = '*** Begin Patch\n*** Add File: a\n+$(rm -rf ~)\n*** End Patch';
  expect(linesOf(cardFor('Bash', { command })).map((line) => line.split(' ')[0])).toEqual(['command']);
});

test('a plan keeps its Markdown, and marks only the line ends that could pass for a wrap', () => {
  const detail = '# Plan\nOne\ntwo\n\n1. Step（一）\n- Item 1–2\n```\n# code\n```';
  expect(linesOf({ kind: 'plan', tool: 'ExitPlanMode', detail })).toEqual([
    ...['heading # Plan', 'prose One¶', 'prose two', 'prose ', 'item 1. Step（一）', 'item - Item 1–2'],
    ...['context ```', 'context # code', 'context ```'],
  ]);
  expect(textsOf({ kind: 'plan', tool: '', detail: 'Run `f（）`' }, 'zh').styledText).toMatch(/^api · claude · 计划\n/);
  expect(textsOf({ kind: 'plan', tool: '', detail: '`f（`' }).styledText).toContain(tinted('code', 'f«U+FF08»'));
});

test("a question's options are numbered, and each line belongs to its own", () => {
  const options = [{ label: 'Lint', description: 'word '.repeat(9).trim() }, { label: 'Test' }];
  const position = { index: 0, count: 2 };
  const texts = textsOf({ kind: 'question', tool: 'Checks', detail: 'Which?', options, isMultiple: true, position });
  expect(texts.text).toBe(
    `api · claude · Checks▸1/2\nWhich?\n◇Choose one or more\n◇1. Lint\n▸${options[0].description}\n◇2. Test`,
  );
  const card = cardOf(Buffer.from(texts.styledText), '');
  expect([0, 1, 2, 3, 4, 5, 6].map((line) => optionOnLine(FONT, card, BELOW_BAR, line))).toEqual([
    -1, -1, 0, 0, 0, 1, -1,
  ]);
});
