import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Home } from '../../store/home.ts';
import type { Call } from '../command-line.ts';
import type { Entries } from '../settings/hook-entries.ts';

export interface SettingsFile {
  path: string;
  entries: Entries;
}

/** A file that is Twinpet's alone. */
export interface OwnFile {
  path: string;
  text: string;
}

/** All that it takes to hook one agent up. */
export interface Setup {
  files: (SettingsFile | OwnFile)[];
  /** What the user must still do or know. */
  afterInstall?: string;
  afterUninstall?: string;
}

export interface Wishes {
  home: Home;
  answer: boolean;
  line(call: Call): string;
}

/** Far above the hook's own deadline, so that the agent never has a timeout to report. */
export const TIMEOUT_S = 10;

export function agentFolder(variable: string, usual: string): string {
  return resolve(process.env[variable] || join(homedir(), usual));
}

export function byEvent(events: string[], handlerFor: (event: string) => object): Entries['handlers'] {
  return Object.fromEntries(events.map((event) => [event, handlerFor(event)]));
}
