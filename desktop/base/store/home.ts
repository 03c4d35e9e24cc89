import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { TranslatedError } from '../translated-error.ts';
import { orFileError } from './file-error.ts';
import { lockFile, type Unlock } from './lock.ts';
import { replaceFile } from './replace-file.ts';

export const LOCK_FILES = { change: 'change.lock', pet: 'pet.lock' };
const CHANGE_PATIENCE_MS = 10_000;

/** The folder that holds all of one pet's data. Only its owner can read what is written there. */
export class Home {
  private isChanging = false;

  constructor(readonly folder: string) {}

  static usual(): Home {
    return new Home(resolve(process.env.TWINPET_HOME || envPaths('twinpet', { suffix: '' }).data));
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  read(name: string): Buffer | undefined {
    const path = this.pathOf(name);
    if (!existsSync(path)) return undefined;
    return orFileError('read', path, 'Check that you may read it.', () => readFileSync(path));
  }

  /** Replaces a file whole, or not at all. */
  write(name: string, content: string | Buffer): void {
    this.create(name, (path) => replaceFile(path, content, 0o600));
  }

  /** Whatever reads a file, changes it and writes it back does so in here, so that no other process comes between. */
  change<T>(readAndWrite: () => T): T {
    if (this.isChanging) return readAndWrite();
    const unlock = this.lock('change', CHANGE_PATIENCE_MS);
    if (!unlock) {
      throw new TranslatedError({
        en: `Another twinpet command is changing ${this.folder}. Let it finish, and try again.`,
        zh: `另一个 twinpet 命令正在修改 ${this.folder}。请等它结束后重试。`,
      });
    }
    this.isChanging = true;
    try {
      return readAndWrite();
    } finally {
      this.isChanging = false;
      unlock();
    }
  }

  /** Gives nothing if another holds it for longer than `patienceMs`. The running pet holds `pet`. */
  lock(name: keyof typeof LOCK_FILES, patienceMs: number): Unlock | undefined {
    return this.create(LOCK_FILES[name], (path) => lockFile(path, patienceMs));
  }

  private create<T>(name: string, make: (path: string) => T): T {
    const path = this.pathOf(name);
    return orFileError('write', path, 'Set TWINPET_HOME to a folder that you can write to.', () => {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      return make(path);
    });
  }
}
