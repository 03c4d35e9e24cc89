import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Home } from '../../base/store/home.ts';
import { Running, scratchFolder } from './commands.ts';

/** Someone with an empty home folder, whose pet lives at an awkward path. */
export class User {
  readonly folder = scratchFolder();
  readonly home = new Home(
    join(scratchFolder(), process.platform === 'win32' ? "宠物 it's $HOME" : `宠物 it's "$HOME" \`x\` \\n`),
  );

  constructor(readonly env: NodeJS.ProcessEnv = {}) {}

  async hooks(...args: string[]): Promise<{ code: number | null; stdout: string; stderr: string }> {
    const env = { HOME: this.folder, USERPROFILE: this.folder, PATH: this.pathOf('bin'), ...this.env };
    const running = new Running(this.home.folder, ['hooks', ...args], env);
    await running.ended;
    const [stdout, stderr] = [running.stdout, running.stderr].map((text) => text.replaceAll(this.folder, '~'));
    return { code: running.child.exitCode, stdout, stderr };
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
