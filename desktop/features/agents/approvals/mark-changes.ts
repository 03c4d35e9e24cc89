// Marks what differs between removed lines and the added lines that follow them.
import { diffArrays } from 'diff';
import { splitAtDifference } from './difference.ts';
import { type Paragraph, tinted } from './paragraph.ts';
import { charactersIn } from './visible-text.ts';

/** Beyond so many changed words, marks would say nothing, and finding them would hold up the pet. */
const MOST_CHANGED_WORDS = 200;
/** A difference of so few letters is easily missed, and gets a stronger mark within its word. */
const MOST_CHANGED_LETTERS = 2;
/** Lines that have less than this share in common are a rewrite, in which marks would cover nearly all. */
const LEAST_SHARE_KEPT = 0.4;
/** Scripts without spaces are compared by the character. */
const WORDS = /«[^»]*»|[\w\u00c0-\u1fff]+|./gsu;
const LEADING_TABS = /^(?:«tab»)+/;

/** A stretch of both sides. */
interface Stretch {
  sides: [before: string, after: string];
  isKept: boolean;
}

function stretchesOf(before: string, after: string): Stretch[] | undefined {
  const [oldWords, newWords] = [before, after].map((text): string[] => text.match(WORDS) ?? []);
  // With a line more on one side, what both end with may belong to different lines.
  const areInStep = before.split('\n').length === after.split('\n').length;
  const [[head, oldMiddle, tail], [, newMiddle]] = areInStep
    ? splitAtDifference(oldWords, newWords)
    : [oldWords, newWords].map((words) => [[], words, []]);
  const parts = diffArrays(oldMiddle, newMiddle, { maxEditLength: MOST_CHANGED_WORDS });
  if (!parts) return undefined;
  const kept = (words: string[]): Stretch => ({ sides: [words.join(''), words.join('')], isKept: true });
  const stretches = [kept(head)];
  for (const { added, removed, value } of parts) {
    const isKept = !added && !removed;
    if (stretches.at(-1)?.isKept !== isKept) stretches.push({ sides: ['', ''], isKept });
    const { sides } = stretches[stretches.length - 1];
    if (!added) sides[0] += value.join('');
    if (!removed) sides[1] += value.join('');
  }
  return [...stretches, kept(tail)];
}

/** Each side as what both begin with, what differs, and what both end with. If much differs, it is all the first. */
function aroundLetters(sides: string[]): string[][] {
  const split = splitAtDifference(charactersIn(sides[0]), charactersIn(sides[1]));
  if (split.some(([, letters]) => letters.length > MOST_CHANGED_LETTERS)) return sides.map((side) => [side, '', '']);
  return split.map((parts) => parts.map((part) => part.join('')));
}

function markedSides({ sides, isKept }: Stretch): string[] {
  if (isKept) return sides;
  return aroundLetters(sides).map((parts) =>
    parts
      .map((part, index) =>
        part.replace(/[^\n]+/g, (line) => tinted(index === 1 ? 'changedLetter' : 'changedWord', line)),
      )
      .join(''),
  );
}

function isRewrite(stretches: Stretch[]): boolean {
  const inkIn = (text: string): number => text.replace(/\s|«tab»/g, '').length;
  const changes = stretches.filter(({ isKept }) => !isKept);
  if (changes.length === 1 && aroundLetters(changes[0].sides).some(([, letters]) => letters)) return false;
  const kept = inkIn(stretches.map(({ sides, isKept }) => (isKept ? sides[0] : '')).join(''));
  const [removed, added] = [0, 1].map((side) => inkIn(changes.map(({ sides }) => sides[side]).join('')));
  return kept < LEAST_SHARE_KEPT * (kept + Math.min(removed, added));
}

function markBlock(removed: Paragraph[], added: Paragraph[]): Paragraph[] {
  const [before, after] = [removed, added].map((lines) => lines.map(({ text }) => text).join('\n'));
  const stretches = removed.length > 0 && added.length > 0 ? stretchesOf(before, after) : undefined;
  if (!stretches || isRewrite(stretches)) return [...removed, ...added];
  const marked = stretches.map(markedSides);
  return [removed, added].flatMap((lines, side) => {
    const texts = marked
      .map((sides) => sides[side])
      .join('')
      .split('\n');
    // A line that is new from end to end has its colour already.
    return lines.map((line, index) =>
      texts[index] === tinted('changedWord', line.text) ? line : { ...line, text: texts[index] },
    );
  });
}

/** Also tones down the tabs that indent code, unless they are the change. */
export function markChanges(paragraphs: Paragraph[]): Paragraph[] {
  let at = 0;
  const takeRun = (style: string): Paragraph[] => {
    const from = at;
    while (paragraphs[at]?.style === style) at++;
    return paragraphs.slice(from, at);
  };
  const blocks: Paragraph[][] = [];
  while (at < paragraphs.length) {
    const block = markBlock(takeRun('removed'), takeRun('added'));
    blocks.push(block.length > 0 ? block : [paragraphs[at++]]);
  }
  return blocks
    .flat()
    .map(({ style, text }) => ({ style, text: text.replace(LEADING_TABS, (tabs) => tinted('faint', tabs)) }));
}
