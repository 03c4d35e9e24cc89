// The text of a card. It leaves out no field of the input, since any of them may change what a yes allows.
import type { Raw } from '../signal.ts';
import { isRecord } from './raw.ts';

/** These come first, and need no label. */
const SUBJECTS = ['command', 'file_path'];
/** The fields that hold a change, with the mark that their lines get. */
const MARKS = { old_string: '-', new_string: '+', content: '+', new_source: '+' };

function shown(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

function linesOf(input: Raw): string[] {
  const rest = new Map(Object.entries(input));
  function take(key: string): string | undefined {
    const value = rest.get(key);
    if (typeof value !== 'string') return undefined;
    rest.delete(key);
    return value;
  }

  const subjectKey = SUBJECTS.find((key) => typeof input[key] === 'string');
  const subject = subjectKey ? [take(subjectKey) ?? ''] : [];
  const isChange = subjectKey === 'file_path' || 'old_string' in input || 'new_source' in input;
  const change = Object.entries(isChange ? MARKS : {}).flatMap(
    ([key, mark]) =>
      take(key)
        ?.split('\n')
        .map((line) => mark + line) ?? [],
  );
  const { edits } = input;
  const hasEdits = isChange && Array.isArray(edits) && edits.every(isRecord) && rest.delete('edits');
  const fields = [...rest].map(([key, value]) => `${key}: ${shown(value)}`);
  return [...subject, ...fields, ...change, ...(hasEdits ? edits.flatMap((edit) => ['@@', ...linesOf(edit)]) : [])];
}

export function detailOf(input: unknown): string {
  return isRecord(input) ? linesOf(input).join('\n') : shown(input);
}
