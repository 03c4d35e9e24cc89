import { type Node, type SourceFile, ts } from 'ts-morph';
import type { Commented } from '../model.ts';

const BLANK_LINE = /\n\s*\n/;

function linesOf(text: string, ranges: readonly ts.CommentRange[]): string[] {
  return ranges
    .flatMap(({ pos, end }) =>
      text
        .slice(pos, end)
        .replace(/^\/\*+|\*\/$/g, '')
        .trim()
        .split(/\r?\n/),
    )
    .map((line) =>
      line
        .replace(/^\s*(\/\/|\*) ?/, '')
        .replace('@baked', '')
        .trimEnd(),
    )
    .filter((line) => line !== '' && !line.startsWith('biome-ignore'));
}

/** The comment that stands right above a node. */
export function commentOn(node: Node): Commented {
  const text = node.getSourceFile().getFullText();
  const ranges = ts.getLeadingCommentRanges(text, node.getFullStart()) ?? [];
  const endOf = (index: number): number => ranges[index + 1]?.pos ?? node.getStart();
  const lastApart = ranges.findLastIndex(({ end }, index) => BLANK_LINE.test(text.slice(end, endOf(index))));
  return {
    comment: linesOf(text, ranges.slice(lastApart + 1)),
    afterBlankLine: BLANK_LINE.test(text.slice(node.getFullStart(), node.getStart())),
  };
}

/** The `//` lines with which a file begins. */
export function commentOnFile(file: SourceFile): string[] {
  const text = file.getFullText();
  const ranges = ts.getLeadingCommentRanges(text, 0) ?? [];
  return linesOf(
    text,
    ranges.filter(({ kind }) => kind === ts.SyntaxKind.SingleLineCommentTrivia),
  );
}
