// Every JSON file of the home goes through here, so each has a version, and one from a newer release is never changed.
import { rmSync } from 'node:fs';
import { TranslatedError } from '../translated-error.ts';
import type { Home } from './home.ts';
import { jsonFault } from './json-fault.ts';

/** Raise this when a release stores something that the one before it would misread. */
const STORED_VERSION = 1;

/** As zod has it. */
export interface Schema<T> {
  safeParse(stored: unknown): { success: true; data: T } | { success: false };
}

export class NewerFileError extends TranslatedError {}

/** Nothing if the file is missing, or is not JSON. */
export function parsedJson(home: Home, name: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(home.read(name)));
  } catch {
    return undefined;
  }
}

/** `subject` is what the message calls the file. */
export function refuseIfNewer(home: Home, name: string, subject = home.pathOf(name)): void {
  const stored = parsedJson(home, name) as { version?: unknown } | null | undefined;
  if (Number(stored?.version) > STORED_VERSION) {
    throw new NewerFileError({
      en: `${subject} is from a newer release, and is left as it is. Update Twinpet.`,
      zh: `${home.pathOf(name)} 来自更新的版本，已保持原样。请更新 Twinpet。`,
    });
  }
}

/** Nothing if there is no such file. Throws, naming the file, if it is newer or not what the schema describes. */
export function readJson<T>(home: Home, name: string, schema: Schema<T>): T | undefined {
  const bytes = home.read(name);
  if (!bytes) return undefined;
  refuseIfNewer(home, name);
  const parsed = schema.safeParse(parsedJson(home, name));
  if (parsed.success) return parsed.data;
  const fault = jsonFault(bytes);
  throw unusableFile(home.pathOf(name), `it is damaged${fault ? ` (${fault})` : ''}`);
}

export function unusableFile(path: string, cause: string): Error {
  const line = /line (\d+)/.exec(cause)?.[1];
  return new TranslatedError({
    en: `Cannot use ${path}: ${cause}. Correct the file, or delete it.`,
    zh: `无法使用 ${path}：${line ? `第 ${line} 行` : '内容'}有误。请修正或删除这个文件。`,
  });
}

/** The text of a stored file: its version, then its members. */
export function storedText(members: object): string {
  return `${JSON.stringify({ version: STORED_VERSION, ...members }, null, 2)}\n`;
}

export function writeJson(home: Home, name: string, members: object): void {
  refuseIfNewer(home, name);
  home.write(name, storedText(members));
}

export function removeJson(home: Home, name: string): void {
  refuseIfNewer(home, name);
  rmSync(home.pathOf(name), { force: true });
}
