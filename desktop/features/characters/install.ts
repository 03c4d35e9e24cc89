// Changes the library by renaming whole folders, so a character is never half there.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileError } from '../../base/store/file-error.ts';
import type { Home } from '../../base/store/home.ts';
import { storedText } from '../../base/store/json-file.ts';
import { isBuiltIn, isInstalled, refuseNewerCharacter, unknownCharacter } from './library.ts';
import { type Draft, LIBRARY_FOLDER, RECORD_FILE } from './stored.ts';

const STAGE = '.stage-';
const ASIDE = '.old';

type Move = [from: string, to: string];

function moveAllOrNone(moves: Move[]): void {
  const done: Move[] = [];
  try {
    for (const move of moves) {
      renameSync(...move);
      done.unshift(move);
    }
  } catch (error) {
    for (const [from, to] of done) renameSync(to, from);
    throw error;
  }
}

/** Deletes the stages, with any that a killed command has left. A character that was moved aside in vain goes back. */
function clearStages(library: string): void {
  for (const stage of readdirSync(library).filter((name) => name.startsWith(STAGE))) {
    for (const name of readdirSync(join(library, stage)).filter((each) => each.endsWith(ASIDE))) {
      const place = join(library, basename(name, ASIDE));
      if (!existsSync(place)) renameSync(join(library, stage, name), place);
    }
    rmSync(join(library, stage), { recursive: true, force: true });
  }
}

/** The stage lies inside the library, on the same disk, under a name that no id can have. */
function withStage(home: Home, change: (library: string, stage: string) => void): void {
  const library = home.pathOf(LIBRARY_FOLDER);
  home.change(() => {
    try {
      mkdirSync(library, { recursive: true, mode: 0o700 });
      clearStages(library);
      try {
        change(library, mkdtempSync(join(library, STAGE)));
      } finally {
        clearStages(library);
      }
    } catch (error) {
      throw fileError('write', library, error, 'Set TWINPET_HOME to a folder that you can write to.');
    }
  });
}

function writeDraft(folder: string, { record, images }: Draft): void {
  const files: [string, Buffer | string][] = [...images, [RECORD_FILE, storedText(record)]];
  mkdirSync(folder, { mode: 0o700 });
  for (const [name, content] of files) writeFileSync(join(folder, name), content, { mode: 0o600, flush: true });
}

/** A character that is already there is replaced whole. */
export function install(home: Home, drafts: Draft[]): void {
  for (const { record } of drafts) refuseNewerCharacter(home, record.id);
  withStage(home, (library, stage) => {
    const moves: Move[] = [];
    for (const draft of drafts) {
      const { id } = draft.record;
      writeDraft(join(stage, id), draft);
      if (existsSync(join(library, id))) moves.push([join(library, id), join(stage, id + ASIDE)]);
      moves.push([join(stage, id), join(library, id)]);
    }
    moveAllOrNone(moves);
  });
}

export function uninstall(home: Home, id: string): void {
  if (isBuiltIn(id)) throw new Error(`"${id}" is built in, and cannot be removed.`);
  if (!isInstalled(home, id)) throw unknownCharacter(home, id);
  refuseNewerCharacter(home, id);
  withStage(home, (library, stage) => renameSync(join(library, id), join(stage, id)));
}
