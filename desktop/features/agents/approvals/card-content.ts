// Gives each part of a request its style. Where a label is left out, the style says it, so nothing is lost.
import type { Language } from '../../../../shared/spec/settings.ts';
import type { Style } from '../../../../shared/text/styles.ts';
import { CARD_WORDS, notesOn, titleOf } from './card-words.ts';
import { codexPatchLines, editLines, fileLine, unifiedDiffLines } from './diff-lines.ts';
import { foldContext } from './fold-context.ts';
import { markChanges } from './mark-changes.ts';
import { markdownParagraphs, proseText } from './markdown.ts';
import { type CardContent, type Paragraph, tinted } from './paragraph.ts';
import type { Question } from './question.ts';
import { LINE_END, visibleText } from './visible-text.ts';

/** Among a card's fields, it begins each of several edits. */
const NEXT_EDIT = '@@';
/** Claude Code says this of nearly every edit, so it waits until after the change. */
const USUAL_FIELD = 'replace_all = false';
const LABEL = /^(?:[\w. -]+?|"(?:[^"\\]|\\.)*")(?::| =) /;

const isChangeLine = (field: string): boolean => /^[-+]/.test(field);

function fieldLine(field: string): Paragraph {
  const text = visibleText(field);
  return {
    style: 'field',
    text: field === USUAL_FIELD ? tinted('quiet', text) : text.replace(LABEL, (label) => tinted('quiet', label)),
  };
}

function fieldLines(field: string, hasCommand: boolean, mayBePatch: boolean): Paragraph[] {
  const [, label, value] = /^(\w+): (.*)$/s.exec(field) ?? [];
  if (label === 'file_path') return [fileLine(value)];
  if (label === 'description' && hasCommand) return [{ style: 'aside', text: visibleText(value) }];
  const patch = label === 'diff' && mayBePatch ? unifiedDiffLines(value) : undefined;
  if (!patch) return [fieldLine(field)];
  // The sign is for the patch's last line feed, which has no line after it.
  return [{ style: 'field', text: tinted('quiet', 'diff:') + (value.endsWith('\n') ? LINE_END : '') }, ...patch];
}

function permissionLines({ tool, detail, fields = [] }: Question, language: Language): Paragraph[] {
  // Beside an edit's lines, nobody could tell where those of a patch end.
  const mayBePatch = !fields.some(isChangeLine);
  const command: Paragraph[] = detail ? [{ style: 'command', text: visibleText(detail) }] : [];
  // Any other tool might run a text that looks like a patch.
  const patch = tool === 'apply_patch' && mayBePatch ? codexPatchLines(detail) : undefined;
  const sections: string[][] = [[]];
  for (const field of fields) {
    if (field === NEXT_EDIT) sections.push([]);
    else sections[sections.length - 1].push(field);
  }
  const sectionLines = (section: string[], index: number): Paragraph[] => [
    ...own('divider', index > 0 ? CARD_WORDS[language].edit(index, sections.length - 1) : undefined),
    ...section
      .filter((field) => !isChangeLine(field) && field !== USUAL_FIELD)
      .flatMap((field) => fieldLines(field, detail !== '', mayBePatch)),
    ...editLines(section.filter(isChangeLine)),
    ...section.filter((field) => field === USUAL_FIELD).map(fieldLine),
  ];
  return markChanges([...(patch ?? command), ...sections.flatMap(sectionLines)]);
}

function optionLines({ options = [] }: Question): Paragraph[] {
  return options.flatMap(({ label, description }) => [
    { style: 'option', text: proseText(label) },
    ...own('optionDetail', description && proseText(description)),
  ]);
}

function own(style: Style, text?: string): Paragraph[] {
  return text ? [{ style, text }] : [];
}

export function cardContent(question: Question, language: Language): CardContent {
  const { kind = 'permission', detail } = question;
  const notes = notesOn(question, language);
  const isProse = kind !== 'permission';
  const { shown, folded } = foldContext(
    permissionLines(isProse ? { ...question, detail: '' } : question, language),
    language,
  );
  const paragraphs = [
    ...(isProse ? markdownParagraphs(detail) : []),
    ...shown,
    ...own('note', notes.manner),
    ...optionLines(question),
    ...own('note', notes.folder),
    ...own('note', notes.reason),
    ...own('rule', notes.rule),
    ...folded,
  ];
  return { title: titleOf(question, language), lead: own('note', notes.subagent), paragraphs, language };
}
