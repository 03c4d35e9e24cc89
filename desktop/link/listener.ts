import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Beacon } from '../../shared/spec/beacon.ts';
import { decodeBeacon } from '../generated/beacon.ts';

export interface PacketCounts {
  /** Every datagram, whatever became of it. */
  received: number;
  /** Malformed. */
  dropped: number;
  /** Well formed, but late, from another device, or of a `type` that we do not know. */
  ignored: number;
}

/** Says whether the beacon was taken. */
export type BeaconHandler = (beacon: Beacon, address: string) => boolean;

/** Listens for beacons, and counts what it drops. It never sends. */
export class Listener {
  readonly counts: PacketCounts = { received: 0, dropped: 0, ignored: 0 };
  onBeacon: BeaconHandler = () => false;

  private constructor(private readonly socket: Socket) {
    socket.on('message', (bytes, { address }) => this.receive(bytes, address));
  }

  static async open(address: string, port: number): Promise<Listener> {
    const socket = createSocket(isIPv6(address) ? 'udp6' : 'udp4').bind(port, address);
    try {
      await once(socket, 'listening');
    } catch (error) {
      socket.close();
      const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      throw new Error(
        isBusy
          ? `UDP port ${port} is in use, perhaps by another pet. Stop that program, or choose another port with --udp-port.`
          : `Cannot listen on UDP port ${port} at ${address} (${(error as Error).message}). Check --bind and --udp-port.`,
      );
    }
    return new Listener(socket);
  }

  get address(): AddressInfo {
    return this.socket.address();
  }

  close(): void {
    this.socket.close();
  }

  private receive(bytes: Uint8Array, address: string): void {
    this.counts.received++;
    const decoded = decodeBeacon(bytes);
    if (decoded.result === 'malformed') this.counts.dropped++;
    else if (decoded.result !== 'ok' || !this.onBeacon(decoded.record, address)) this.counts.ignored++;
  }
}
