// The lines of a change, from each form in which agents give one.
import { diffArrays } from 'diff';
import type { Style } from '../../../../shared/text/styles.ts';
import { splitAtDifference } from './difference.ts';
import { type Paragraph, tinted } from './paragraph.ts';
import { LINE_END, visibleText } from './visible-text.ts';

/** Beyond so many changed lines, the search for unchanged ones would hold up the pet. */
const MOST_CHANGED_LINES = 500;
const STYLE_OF_SIGN: Partial<Record<string, Style>> = { '-': 'removed', '+': 'added', ' ': 'context' };
const CODEX_PATCH = /^\*\*\* Begin Patch\n(\*\*\* .*\n\*\*\* End Patch)(\n?)$/s;
const CODEX_FILE = /^\*\*\* ((?:Add|Update|Delete) File: |Move to: )(.*)$/s;

const linesIn = (style: Style, lines: string[]): Paragraph[] =>
  lines.map((line) => ({ style, text: visibleText(line) }));

/** Its name stands out from its folder. */
export function fileLine(path: string): Paragraph {
  return { style: 'file', text: visibleText(path).replace(/^.*[\\/]/s, (folder) => tinted('quiet', folder)) };
}

/** From all the old lines and all the new ones, each after its sign. */
export function editLines(signed: string[]): Paragraph[] {
  const [before, after] = ['-', '+'].map((sign) =>
    signed.filter((line) => line[0] === sign).map((line) => line.slice(1)),
  );
  // Left to itself, the library may match a changed line with a neighbour that it has come to equal.
  const [[head, removed, tail], [, added]] = splitAtDifference(before, after);
  const parts = diffArrays(removed, added, { maxEditLength: MOST_CHANGED_LINES });
  const middle = parts
    ? parts.flatMap((part) => linesIn(part.added ? 'added' : part.removed ? 'removed' : 'context', part.value))
    : [...linesIn('removed', removed), ...linesIn('added', added)];
  return [...linesIn('context', head), ...middle, ...linesIn('context', tail)];
}

function patchLine(line: string): Paragraph {
  const style = STYLE_OF_SIGN[line[0]];
  return style ? { style, text: visibleText(line.slice(1)) } : { style: 'header', text: visibleText(line) };
}

/** Nothing if the text is no patch of Codex's. */
export function codexPatchLines(text: string): Paragraph[] | undefined {
  const [, patch, lineEnd] = CODEX_PATCH.exec(text) ?? [];
  const lines = patch?.split('\n').map((line): Paragraph => {
    const [, action, path] = CODEX_FILE.exec(line) ?? [];
    return action ? { style: 'file', text: tinted('strong', action) + fileLine(path).text } : patchLine(line);
  });
  if (lines && lineEnd) lines[lines.length - 1].text += LINE_END;
  return lines;
}

/** Nothing if the text is no unified diff. */
export function unifiedDiffLines(text: string): Paragraph[] | undefined {
  const lines = text.replace(/\n$/, '').split('\n');
  const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
  if (firstHunk < 0) return undefined;
  // Before the first hunk, `---` and `+++` name files.
  return [...linesIn('header', lines.slice(0, firstHunk)), ...lines.slice(firstHunk).map(patchLine)];
}
