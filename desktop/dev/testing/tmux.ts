import { execFileSync } from 'node:child_process';
import type { XServer } from './x-server.ts';

/** A tmux server of its own, whose sessions can be shown in xterms. */
export class Tmux {
  constructor(
    readonly socket: string,
    private readonly x: XServer,
    private readonly env: NodeJS.ProcessEnv = { PATH: process.env.PATH },
  ) {}

  run(...args: string[]): string {
    const words = ['-f', '/dev/null', '-S', this.socket, ...args];
    return execFileSync('tmux', words, { env: this.env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  /** Runs `new-session`, `new-window` or `split-window`, and gives the new pane's id. */
  openPane(command: string, ...args: string[]): string {
    return this.run(command, '-d', '-P', '-F', '#{pane_id}', ...args);
  }

  /** Opens an xterm whose title is the session's name, and waits until tmux shows the session in it. */
  async showInXterm(session: string, geometry: string, wrapper: string[] = []): Promise<void> {
    const attach = ['env', '-u', 'TMUX', 'tmux', '-S', this.socket, 'attach', '-t', session];
    const [program, ...words] = [...wrapper, 'xterm', '-T', session, '-geometry', geometry, '-e', ...attach];
    this.x.launch(program, ...words);
    this.x.xdotool('search', '--sync', '--onlyvisible', '--name', `^${session}$`);
    while (!this.run('list-clients', '-t', session)) await new Promise((resolve) => setTimeout(resolve, 20));
  }

  /** The title of the xterm that has the keyboard, and the pane that it shows. */
  inFront(): string {
    const title = this.x.xdotool('getactivewindow', 'getwindowname');
    const xterm = this.x.xdotool('getactivewindow', 'getwindowpid');
    const client = this.x.run('pgrep', '-P', xterm);
    const shown = this.run('list-clients', '-F', '#{client_pid} #{pane_id}').split('\n');
    return `${title} ${shown.find((line) => line.startsWith(`${client} `))?.split(' ')[1]}`;
  }
}
