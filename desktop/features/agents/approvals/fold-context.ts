// Unchanged lines that are far from a change move to the end of the card. They cannot be left off it: they decide where
// the change lands, so two edits may differ in nothing else.
import type { Language } from '../../../../shared/spec/settings.ts';
import { CARD_WORDS, type FoldPlace } from './card-words.ts';
import { isChanged, type Paragraph } from './paragraph.ts';

const CONTEXT_LINES = 2;
/** A single line stays, since its divider would take as much room. */
const FEWEST_FOLDED = 2;

/** Neighbours that are alike in `keyOf`. */
function runsOf(paragraphs: Paragraph[], keyOf: (paragraph: Paragraph) => boolean): Paragraph[][] {
  const runs: Paragraph[][] = [];
  for (const [index, paragraph] of paragraphs.entries()) {
    if (index === 0 || keyOf(paragraph) !== keyOf(paragraphs[index - 1])) runs.push([]);
    runs[runs.length - 1].push(paragraph);
  }
  return runs;
}

/** Each fold's divider says which change it belongs to, and where, so that its lines could be put back. */
export function foldContext(paragraphs: Paragraph[], language: Language): Record<'shown' | 'folded', Paragraph[]> {
  const words = CARD_WORDS[language];
  const groups = runsOf(paragraphs, (each) => isChanged(each) || each.style === 'context');
  const changes = groups.filter((group) => group.some(isChanged));
  const folds: Paragraph[][] = [];
  const shown = groups.flatMap((group) => {
    if (!changes.includes(group)) return group;
    const change = changes.length > 1 ? changes.indexOf(group) + 1 : undefined;
    return runsOf(group, isChanged).flatMap((run, index, runs): Paragraph[] => {
      const place: FoldPlace = index === 0 ? 'before' : index === runs.length - 1 ? 'after' : 'between';
      const from = place === 'before' ? 0 : CONTEXT_LINES;
      const to = run.length - (place === 'after' ? 0 : CONTEXT_LINES);
      if (isChanged(run[0]) || to - from < FEWEST_FOLDED) return run;
      folds.push([{ style: 'divider', text: words.folded(to - from, place, change) }, ...run.slice(from, to)]);
      const gap: Paragraph[] = place === 'between' ? [{ style: 'divider', text: words.unchanged(to - from) }] : [];
      return [...run.slice(0, from), ...gap, ...run.slice(to)];
    });
  });
  return { shown, folded: folds.flat() };
}
