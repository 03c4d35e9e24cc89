import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';

/** The folder that holds all of one pet's data. Only its owner can read what is written there. */
export class Home {
  constructor(readonly folder: string) {}

  static usual(): Home {
    return new Home(resolve(process.env.TWINPET_HOME || envPaths('twinpet', { suffix: '' }).data));
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  read(name: string): Buffer | undefined {
    return existsSync(this.pathOf(name)) ? readFileSync(this.pathOf(name)) : undefined;
  }

  /** Replaces a file whole, or not at all. */
  write(name: string, content: string | Buffer): void {
    try {
      mkdirSync(dirname(this.pathOf(name)), { recursive: true, mode: 0o700 });
      writeFileAtomic.sync(this.pathOf(name), content, { mode: 0o600 });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new Error(
        `Cannot write ${this.pathOf(name)} (${code}). Set TWINPET_HOME to a folder that you can write to.`,
      );
    }
  }
}
