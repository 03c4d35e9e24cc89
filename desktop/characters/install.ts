// Changes the library by renaming whole folders, so a character is never half there.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Home } from '../store/home.ts';
import { storedText } from '../store/json-file.ts';
import { isBuiltIn, isInstalled, refuseNewerCharacter, unknownCharacter } from './library.ts';
import { type Draft, LIBRARY_FOLDER, RECORD_FILE } from './stored.ts';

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

/** The stage lies inside the library, on the same disk, under a name that no id can have. */
function withStage(home: Home, change: (library: string, stage: string) => void): void {
  const library = home.pathOf(LIBRARY_FOLDER);
  let stage: string | undefined;
  try {
    mkdirSync(library, { recursive: true, mode: 0o700 });
    stage = mkdtempSync(join(library, '.stage-'));
    change(library, stage);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot write ${library} (${code}). Set TWINPET_HOME to a folder that you can write to.`);
  } finally {
    if (stage) rmSync(stage, { recursive: true, force: true });
  }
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
      if (existsSync(join(library, id))) moves.push([join(library, id), join(stage, `${id}.old`)]);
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
