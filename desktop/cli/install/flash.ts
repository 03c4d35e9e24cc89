import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { cacheFolder } from '../../base/store/cache.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { findProgram } from './find-program.ts';

/** PlatformIO's own installer, and its editor extension, leave it off the PATH. */
const OWN_FOLDER = join(homedir(), '.platformio', 'penv', process.platform === 'win32' ? 'Scripts' : 'bin');

/** Where PlatformIO builds, since an installed package may be read-only. */
export function flashingFolder(): string {
  return join(cacheFolder(), 'platformio');
}

/** Builds the firmware that came with this copy of Twinpet, and uploads it. */
export function flash(port: string | undefined): void {
  const pio = findProgram('pio') ?? findProgram(join(OWN_FOLDER, 'pio'));
  if (!pio)
    throw new Error(
      'Flashing needs PlatformIO. Install it with: pipx install platformio && pipx inject platformio intelhex',
    );
  const words = ['run', '--project-dir', PACKAGE_ROOT, '--target', 'upload', ...(port ? ['--upload-port', port] : [])];
  const env = { PLATFORMIO_WORKSPACE_DIR: flashingFolder(), ...process.env };
  if (spawnSync(pio, words, { env, stdio: ['ignore', 'inherit', 'inherit'] }).status !== 0) {
    throw new Error(
      'PlatformIO failed. If it found no chip: switch the Cardputer off, hold G0, plug it in, and let go.',
    );
  }
}
