// Makes an agent's texts fit for a list.
import { oneLine } from '../../../base/printable.ts';

export const MAX_LINE_LENGTH = 200;
const MAX_REPLY_LENGTH = 20_000;
/** So much of a text is looked at for one line. An event may hold megabytes. */
const SEARCHED_LENGTH = 4096;

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are a terminal's colours and movements
const TERMINAL_CODES = /\u001b\[[0-?]*[ -/]*[@-~]/g;
/** Where the tools of all agents keep what they work on, the most telling first. */
const SUBJECT_KEYS = ['command', 'cmd', 'pattern', 'query', 'url', 'skill'];
const PATH_KEYS = ['file_path', 'filePath', 'notebook_path', 'path', 'dir_path'];

function cut(text: string, most: number): string {
  const kept = text.length <= most ? text : `${text.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…`;
  // A copy, since a slice keeps the whole of its source in memory.
  return Buffer.from(kept).toString();
}

/** Nothing if the text is blank. */
export function asLine(text = ''): string | undefined {
  return cut(oneLine(text.slice(0, SEARCHED_LENGTH).replace(TERMINAL_CODES, '')), MAX_LINE_LENGTH) || undefined;
}

export function firstLine(text = ''): string | undefined {
  return asLine(
    text
      .trimStart()
      .slice(0, SEARCHED_LENGTH)
      .split(/[\r\n]/, 1)[0],
  );
}

/** It keeps its lines and their indentation, and loses every other control character. */
export function asReply(text = ''): string | undefined {
  const plain = text
    .slice(0, 2 * MAX_REPLY_LENGTH)
    .replace(TERMINAL_CODES, '')
    .replace(/\r\n?|[\p{Zl}\p{Zp}]/gu, '\n')
    .replaceAll('\t', '  ')
    .replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, '');
  return cut(plain.trim().normalize(), MAX_REPLY_LENGTH) || undefined;
}

/** Agents pass an API's error on as they got it, with its sentence inside JSON. */
export function errorLine(text = ''): string | undefined {
  const [, before, quoted] =
    /^([^{]*)\{.*?"message":\s*("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")/su.exec(
      text.slice(0, SEARCHED_LENGTH),
    ) ?? [];
  return quoted ? errorLine(before.replace(/^\[/, '') + JSON.parse(quoted)) : asLine(text);
}

function firstText(input: object, keys: string[]): string | undefined {
  return keys.map((key) => Reflect.get(input, key)).find((value) => typeof value === 'string' && value.trim());
}

/** A list has no room for a whole path. */
function fileName(path?: string): string | undefined {
  return path?.slice(-SEARCHED_LENGTH).split(/[\\/]/).findLast(Boolean);
}

function subjectOf(input: object): string | undefined {
  const subject = firstText(input, SUBJECT_KEYS) ?? firstText(input, ['patch', 'patchText', 'input']);
  const patched = subject && /^\*\*\* Begin Patch\s+\*\*\* \w+ File: (.+)/.exec(subject)?.[1];
  return fileName(patched) ?? subject ?? fileName(firstText(input, PATH_KEYS)) ?? firstText(input, ['description']);
}

/** A tool call in one line, such as `Bash: npm test`. That of a question is the question, and that of a plan its heading. */
export function labelOf(tool: unknown, given: unknown): string | undefined {
  const input: object = typeof given === 'string' ? { command: given } : Object(given);
  const question = firstText(Object(Reflect.get(input, 'questions')?.[0] ?? input), ['question']);
  if (question || typeof tool !== 'string') return asLine(question);
  const plan = firstLine(firstText(input, ['plan']))?.replace(/^#+ (Plan: )?/, '');
  if (plan) return asLine(`Plan: ${plan}`);
  const name = tool.slice(0, MAX_LINE_LENGTH).replace(/^mcp__(.+?)__/, '$1 ');
  const subject = asLine(subjectOf(input));
  return asLine(subject ? `${name}: ${subject}` : name);
}
