// Works out what an install or an uninstall would change, and changes nothing.
import type { Home } from '../../../base/store/home.ts';
import {
  addEntries,
  checkShape,
  describeOriginal,
  type Entries,
  hasEntries,
  removeEntries,
} from '../hooks/settings/hook-entries.ts';
import { JsonText } from '../hooks/settings/json-text.ts';
import { checkStatusLine } from '../hooks/settings/status-line.ts';
import { missingFolders, readUserFile } from '../hooks/settings/user-file.ts';
import type { HookSetup, OwnFile, SettingsFile } from '../hooks/setup.ts';
import { newReceipt, type Receipt, readReceipt } from './receipt.ts';

export type Action = 'install' | 'uninstall';

/** A file with no text does not exist. */
export interface Change {
  path: string;
  from?: string;
  to?: string;
  receipt: Receipt;
}

const NO_SETTINGS = '{}\n';

function parse(path: string, text: string | undefined, entries?: Entries): JsonText {
  try {
    const json = new JsonText(text?.trim() ? text : NO_SETTINGS);
    checkShape(json, Object.keys(entries?.handlers ?? {}));
    if (entries?.statusLine) checkStatusLine(json);
    return json;
  } catch (error) {
    throw new Error(`${path}, ${(error as Error).message}. The file was left alone: correct it and try again.`);
  }
}

function install(home: Home, { path, entries }: SettingsFile): Change {
  const from = readUserFile(path);
  const json = parse(path, from, entries);
  const receipt = hasEntries(json)
    ? readReceipt(home, path)
    : {
        madeFolders: missingFolders(path),
        wasMissing: from === undefined,
        blank: from?.trim() ? undefined : from,
        ...describeOriginal(json, entries.version),
      };
  addEntries(json, entries, receipt);
  return { path, from, to: json.text, receipt };
}

function uninstall(home: Home, { path }: SettingsFile): Change {
  const from = readUserFile(path);
  const json = parse(path, from);
  if (!hasEntries(json)) return { path, from, to: from, receipt: newReceipt() };
  const receipt = readReceipt(home, path);
  removeEntries(json, receipt);
  const isAsFound = json.text === NO_SETTINGS && (receipt.wasMissing || receipt.blank !== undefined);
  return { path, from, to: isAsFound ? receipt.blank : json.text, receipt };
}

function planOwnFile(home: Home, action: Action, { path, text }: OwnFile): Change {
  const from = readUserFile(path);
  if (from !== undefined && !from.includes('twinpet'))
    throw new Error(`${path} is not Twinpet's, and was left alone. Move it away and try again.`);
  const receipt = from === undefined ? newReceipt({ madeFolders: missingFolders(path) }) : readReceipt(home, path);
  return { path, from, to: action === 'install' ? text : undefined, receipt };
}

export function plan(home: Home, action: Action, { files }: Pick<HookSetup, 'files'>): Change[] {
  return files.map((file) =>
    'entries' in file ? { install, uninstall }[action](home, file) : planOwnFile(home, action, file),
  );
}
