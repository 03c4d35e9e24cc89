import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Beacon } from '../../../shared/protocol/beacon.ts';
import type { PacketCounts } from '../../base/running-pet/status.ts';
import { decodeBeacon } from '../../generated/beacon.ts';
import { purposeOf } from './purpose.ts';

export interface Endpoint {
  address: string;
  port: number;
}

/** The UDP socket. It sorts what arrives, and counts what it drops. Each handler says whether it took the packet. */
export class Listener {
  readonly counts: PacketCounts = { received: 0, dropped: 0, ignored: 0 };
  onBeacon: (beacon: Beacon, from: Endpoint) => boolean = () => false;
  onSealed: (packet: Buffer, from: Endpoint) => boolean = () => false;

  private constructor(private readonly socket: Socket) {
    socket.on('message', (bytes, { address, port }) => this.receive(bytes, { address, port }));
  }

  static async open(address: string, port: number): Promise<Listener> {
    const socket = createSocket(address.includes(':') ? 'udp6' : 'udp4').bind(port, address);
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

  /** A packet that cannot be sent is as good as lost, which the link allows for. */
  send({ address, port }: Endpoint, packet: Uint8Array): void {
    if (port > 0) this.socket.send(packet, port, address, () => {});
  }

  close(): void {
    this.socket.close();
  }

  receive(bytes: Buffer, from: Endpoint): void {
    this.counts.received++;
    if (purposeOf(bytes)) {
      if (!this.onSealed(bytes, from)) this.counts.dropped++;
      return;
    }
    const decoded = decodeBeacon(bytes);
    if (decoded.result === 'malformed') this.counts.dropped++;
    else if (decoded.result !== 'ok' || !this.onBeacon(decoded.record, from)) this.counts.ignored++;
  }
}
