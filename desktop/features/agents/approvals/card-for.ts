// What a card holds. It leaves out no field of the input, since any of them may change what a yes allows.

import { isRecord } from '../signals/raw.ts';
import type { Card, Raw } from '../signals/signal.ts';
import { MAX_QUESTION_LENGTH } from './question.ts';

const PLAIN_KEY = /^\w[\w.-]*$/;
/** JSON spends up to this many characters on one. */
const LONGEST_ESCAPE = 6;

/** A text follows a colon and anything else an equals sign, so that `true` and `"true"` differ. */
function fieldOf([key, value]: [string, unknown]): string {
  const label = PLAIN_KEY.test(key) ? key : JSON.stringify(key);
  return typeof value === 'string' ? `${label}: ${value}` : `${label} = ${JSON.stringify(value)}`;
}

function marked(mark: '-' | '+', text: string): string[] {
  return text.split('\n').map((line) => mark + line);
}

/** The lines of an edit or of a new file, and the input without them. */
function changeIn(input: Raw): [lines: string[], rest: Raw] {
  const { old_string, new_string, ...besideEdit } = input;
  if (typeof old_string === 'string' && typeof new_string === 'string')
    return [[...marked('-', old_string), ...marked('+', new_string)], besideEdit];
  const { content, ...besideContent } = input;
  return typeof content === 'string' && 'file_path' in input ? [marked('+', content), besideContent] : [[], input];
}

/** The file first, and the change last. */
function fieldsOf(input: Raw): string[] {
  const [lines, rest] = changeIn(input);
  const entries = Object.entries(rest).sort(([a], [b]) => Number(b === 'file_path') - Number(a === 'file_path'));
  return [...entries.map(fieldOf), ...lines];
}

function fieldsWithEdits(input: Raw): string[] {
  const { edits, ...rest } = input;
  const hasEdits = 'file_path' in input && Array.isArray(edits) && edits.length > 0 && edits.every(isRecord);
  return hasEdits ? [...fieldsOf(rest), ...edits.flatMap((edit) => ['@@', ...fieldsOf(edit)])] : fieldsOf(input);
}

/** Nothing for an input that no card can show truly. The command leads, unless another `subject` is given. */
export function cardFor(tool: string, input: unknown, subject?: string): Card | undefined {
  // Reading the JSON has already rounded a number that is this large.
  let isRounded = false;
  const json = JSON.stringify(input, (_, value) => {
    isRounded ||= typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
    return value;
  });
  if (isRounded || json.length > LONGEST_ESCAPE * MAX_QUESTION_LENGTH) return undefined;
  if (!isRecord(input)) return { tool, detail: subject ?? '', fields: [`= ${json}`] };
  const { command, ...rest } = input;
  const leads = subject === undefined && typeof command === 'string' && command !== '';
  const fields = fieldsWithEdits(leads ? rest : input);
  return { tool, detail: leads ? command : (subject ?? ''), fields: fields.length > 0 ? fields : undefined };
}

/** With commas. An item that could pass for two is quoted. */
export function listOf(items: string[]): string {
  return items.map((item) => (/, |^"/.test(item) ? JSON.stringify(item) : item)).join(', ');
}
