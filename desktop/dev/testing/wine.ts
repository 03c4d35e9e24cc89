// A Windows build of Node under Wine. It and the Wine prefix are made once, and kept in the user's cache.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import koffi from 'koffi';
import { onTestFinished } from 'vitest';

export const WINE_PROGRAMS = ['wine', 'wineserver', 'micromamba', 'npm', 'tar'];

const CACHE = join(envPaths('twinpet-windows', { suffix: '' }).cache, `koffi-${koffi.version}`);
const KOFFI = '@koromix/koffi-win32-x64';

export class Wine {
  private readonly env: NodeJS.ProcessEnv;

  constructor(display: string) {
    this.env = {
      PATH: process.env.PATH,
      HOME: CACHE,
      DISPLAY: display,
      NODE_PATH: join(CACHE, 'modules'),
      WINEPREFIX: join(CACHE, 'prefix'),
      WINEDEBUG: '-all',
      // Wine would offer to download .NET and a browser, and add to the desktop's menus.
      WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    };
    if (!existsSync(join(CACHE, 'ready'))) this.prepare();
  }

  /** Its output goes to a file, since Node cannot open a Unix pipe there. It ends with the test. */
  node(args: string[], output: string, env: NodeJS.ProcessEnv = {}): ChildProcess {
    const file = openSync(output, 'w');
    const child = spawn('wine', [join(CACHE, 'node', 'node.exe'), ...args], {
      env: { ...this.env, ...env },
      stdio: ['ignore', file, file],
    });
    onTestFinished(async () => {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    });
    return child;
  }

  /** For the programs that start from now on. */
  setDpi(dpi: number): void {
    const value = ['/v', 'LogPixels', '/t', 'REG_DWORD', '/d', String(dpi), '/f'];
    this.run('wine', 'reg', 'add', 'HKCU\\Control Panel\\Desktop', ...value);
  }

  /** Waits for Wine's own processes, which end soon after the last program. */
  finish(): void {
    this.run('wineserver', '--wait');
  }

  private run(program: string, ...args: string[]): void {
    execFileSync(program, args, { env: this.env, stdio: 'ignore' });
  }

  private prepare(): void {
    const koffiFolder = join(CACHE, 'modules', KOFFI);
    mkdirSync(koffiFolder, { recursive: true });
    const fetch = (command: string): string => {
      const [program, ...args] = command.split(' ');
      return execFileSync(program, args, { cwd: CACHE, encoding: 'utf8', stdio: 'pipe' }).trim();
    };
    fetch('micromamba create -qy -p ./node --platform win-64 -c conda-forge --no-deps nodejs=20');
    const tarball = fetch(`npm pack --silent ${KOFFI}@${koffi.version}`);
    this.run('tar', '-xf', join(CACHE, tarball), '--strip-components=1', '-C', koffiFolder);
    this.run('wine', 'winecfg', '-v', 'win10');
    writeFileSync(join(CACHE, 'ready'), '');
  }
}

/** Wine shows the whole of the file system as drive Z. */
export function windowsPath(path: string): string {
  return `Z:${path.replaceAll('/', '\\')}`;
}
