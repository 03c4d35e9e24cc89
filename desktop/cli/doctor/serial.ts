import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import type { PairedDevice } from '../../device/pairing-file.ts';
import { listPorts } from '../../device/serial/port.ts';
import { findProgram } from '../install/find-program.ts';
import { type Finding, fail, note, ok } from './finding.ts';

/** Other boards restart when their port is opened, so once a device is paired no other is taken. */
export async function findPort(paired: PairedDevice | undefined): Promise<string | undefined> {
  return (await listPorts()).find(({ usbSerial }) => !paired?.usbSerial || usbSerial === paired.usbSerial)?.path;
}

function groupOf(path: string): string {
  const line = new RegExp(`^([^:\\n]+):[^:\\n]*:${statSync(path).gid}:`, 'm');
  return line.exec(readFileSync('/etc/group', 'utf8'))?.[1] ?? 'dialout';
}

export function checkSerial(path: string | undefined): Finding {
  if (path === undefined) {
    if (process.platform === 'linux' && !findProgram('udevadm'))
      return note('serial', 'Without udevadm no port can be found. Install udev, or name the port with --serial.');
    return note('serial', 'No Cardputer is on USB. If it is plugged in, try another cable: some only charge.');
  }
  // Windows has no file to look at, and says what is wrong when the port is opened.
  if (process.platform === 'win32') return ok('serial', `The port is ${path}.`);
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    return ok('serial', `You may use ${path}.`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EACCES')
      return fail('serial', `There is no port ${path}. Check the name and the cable.`);
    return fail('serial', `You may not use ${path}. Run sudo usermod -aG ${groupOf(path)} $USER, and log in again.`);
  }
}
