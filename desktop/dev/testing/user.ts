import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Home } from '../../base/store/home.ts';
import { type Outcome, Running, scratchFolder } from './commands.ts';

/** Someone with an empty home folder, whose pet lives at an awkward path. */
export class User {
  readonly folder = scratchFolder();
  readonly home = new Home(
    join(scratchFolder(), process.platform === 'win32' ? "宠物 it's $HOME" : `宠物 it's "$HOME" \`x\` \\n`),
  );

  constructor(readonly env: NodeJS.ProcessEnv = {}) {}

  async hooks(...args: string[]): Promise<Outcome> {
    const env = { HOME: this.folder, USERPROFILE: this.folder, PATH: this.pathOf('bin'), ...this.env };
    const outcome = await new Running(this.home.folder, ['hooks', ...args], env).outcome();
    const [stdout, stderr] = [outcome.stdout, outcome.stderr].map((text) => text.replaceAll(this.folder, '~'));
    return { code: outcome.code, stdout, stderr };
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  read(name: string): string {
    return readFileSync(this.pathOf(name), 'utf8');
  }

  write(name: string, content: string | Buffer, mode?: number): void {
    mkdirSync(dirname(this.pathOf(name)), { recursive: true });
    writeFileSync(this.pathOf(name), content, { mode });
  }
}
