// The serial library is native, so it is loaded only once there is a port to look for.
import { readdirSync } from 'node:fs';
import type { Duplex } from 'node:stream';
import { promisify } from 'node:util';

/** Espressif's own USB port, which every ESP32-S3 and its like share. */
const USB_ID = '303a:1001';

export interface Port {
  path: string;
  stream: Duplex;
  close(): Promise<void>;
}

export interface PortEntry {
  path: string;
  usbSerial?: string;
}

/** The ports that may be a Cardputer. Nothing is opened. */
export async function listPorts(): Promise<PortEntry[]> {
  // A paired pet asks twice a second, and on Linux each listing starts a program.
  if (process.platform === 'linux' && !readdirSync('/dev').some((name) => name.startsWith('ttyACM'))) return [];
  const { autoDetect } = await import('@serialport/bindings-cpp');
  // On Linux it needs udevadm, which a container may lack.
  const ports = await autoDetect()
    .list()
    .catch(() => []);
  return ports
    .filter(({ vendorId, productId }) => `${vendorId}:${productId}`.toLowerCase() === USB_ID)
    .map(({ path, serialNumber }) => ({ path, usbSerial: serialNumber }));
}

function remedyFor({ message }: Error): string {
  if (/permission/i.test(message)) return 'Join the group that owns it, usually dialout, and log in again.';
  if (/lock|busy|access denied/i.test(message)) return 'Close the program that has it, such as a serial monitor.';
  return 'Check the name and the cable.';
}

export async function openPort(path: string): Promise<Port> {
  const [{ SerialPortStream }, { autoDetect }] = await Promise.all([
    import('@serialport/stream'),
    import('@serialport/bindings-cpp'),
  ]);
  // With `hupcl`, closing would lower the control lines one after the other, which resets the chip.
  const stream = new SerialPortStream({
    binding: autoDetect(),
    path,
    baudRate: 115_200,
    hupcl: false,
    autoOpen: false,
  });
  await promisify(stream.open.bind(stream))().catch((error: Error) => {
    throw new Error(
      `Cannot open the serial port ${path} (${error.message.replace(/^Error:? /, '')}). ${remedyFor(error)}`,
    );
  });
  // A pulled cable fails the write that was under way, and then closes the stream.
  stream.on('error', () => {});
  return { path, stream, close: () => new Promise((resolve) => stream.close(() => resolve())) };
}
