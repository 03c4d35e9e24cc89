// Builds parts of the firmware with a compiler of this machine.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { filesUnder } from '../../../codegen/sources.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';

/** As on the device, where `char` is unsigned. */
export const PORTABLE_FLAGS = '-std=c++17 -Wall -Wextra -Werror -funsigned-char -fno-rtti -Ifirmware'.split(' ');
export const SANITIZER_FLAGS = '-O1 -fsanitize=address,undefined -fno-sanitize-recover=all -DTWINPET_CHECKED'.split(
  ' ',
);

/** The `.cpp` files in some folders of firmware/, as paths from the project's root. */
export function unitsIn(...folders: string[]): string[] {
  return folders
    .flatMap((folder) => filesUnder(PACKAGE_ROOT, `firmware/${folder}`))
    .filter((path) => path.endsWith('.cpp'));
}

/** Runs a tool in the project's root, and gives its output. Throws, with its messages, if it fails. */
export async function runTool(tool: string, args: string[], input = ''): Promise<string> {
  const running = promisify(execFile)(tool, args, { cwd: PACKAGE_ROOT, maxBuffer: 2 ** 28 });
  // A tool that fails before it has read its input is reported by its exit.
  running.child.stdin?.on('error', () => {}).end(input);
  return (await running).stdout;
}

/** Compiles files as one unit, so that the large generated headers are read once. */
export function compileTogether(compiler: string, flags: string[], units: string[], prelude = ''): Promise<string> {
  const includes = units.map((path) => `#include "${path}"\n`).join('');
  return runTool(compiler, [...PORTABLE_FLAGS, '-I.', '-x', 'c++', '-', ...flags], prelude + includes);
}
