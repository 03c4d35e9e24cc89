import { Cable } from '../serial/cable.ts';
import type { Simulator } from './simulator.ts';

/** Makes a port, such as one end of a pair of pseudo-terminals, the device's USB socket. It may come and go. */
export function plugIn(simulator: Simulator, path: string): void {
  const cable = new Cable(async () => path);
  cable.on('open', ({ stream }) => stream.on('data', (bytes) => simulator.device?.type(bytes)));
  cable.on('trouble', (message) => console.error(message));
  simulator.on('serial', (bytes) => cable.write(bytes));
}
