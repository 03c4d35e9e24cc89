import type { Readable } from 'node:stream';
import { askPet, askStatus } from '../../base/running-pet/running-pet.ts';
import type { Home } from '../../base/store/home.ts';
import { withDevicePort } from '../../device/serial/find-device.ts';

/** The device's console. */
export interface Terminal {
  output: Readable;
  type(line: string): Promise<void>;
}

/** Through the running pet if that has the port, so that its link goes on, and otherwise directly. */
export async function withTerminal(
  home: Home,
  path: string | undefined,
  use: (terminal: Terminal) => Promise<void>,
): Promise<void> {
  const held = (await askStatus(home))?.serial.path;
  if (!held || (path !== undefined && path !== held)) {
    return withDevicePort(home, path, ({ stream }) =>
      use({ output: stream, type: (line) => new Promise((resolve) => stream.write(`${line}\n`, () => resolve())) }),
    );
  }
  const output = await askPet(home, 'GET /serial/output');
  const type = async (line: string): Promise<void> =>
    void (await askPet(home, 'POST /serial/input', { line })).resume();
  await use({ output, type }).finally(() => output.destroy());
}
