import { isIPv4 } from 'node:net';
import { DAY_MS } from '../../../shared/spec/limits.ts';
import { httpGet } from '../../base/http/http-get.ts';

export interface Internet {
  /** What a time server would say, as `Date.now()` does. */
  utcMs(): number;
  /** The firmware has asked for an address that is out of the simulator's reach. */
  onOutOfReach?(url: string): void;
}

interface Transfer {
  /** As `fetchStatus` of firmware/app/board.h. */
  status: number;
  body: Buffer;
  isOver: boolean;
  controller: AbortController;
}

export function isOnLoopback(url: string): boolean {
  const host = URL.canParse(url) ? new URL(url).hostname : '';
  return host === 'localhost' || host === '[::1]' || (isIPv4(host) && host.startsWith('127.'));
}

/** The HTTP and SNTP part of firmware/app/board.h. It reaches loopback only, and the computer stands in for the time server. */
export class VirtualWeb {
  private transfer?: Transfer;
  private hasTime = false;

  constructor(private readonly world: Internet) {}

  /** More of a reply is still to come. */
  get isFetching(): boolean {
    return this.transfer?.isOver === false;
  }

  imports(bytesAt: (pointer: number, length: number) => Buffer): WebAssembly.ModuleImports {
    return {
      startFetch: (pointer: number, length: number) => void this.fetch(bytesAt(pointer, length).toString()),
      fetchStatus: () => this.transfer?.status ?? -1,
      readFetch: (pointer: number, capacity: number) => this.read(bytesAt(pointer, capacity)),
      stopFetch: () => this.transfer?.controller.abort(),
      setTimeSync: (isOn: number) => {
        this.hasTime ||= isOn !== 0;
      },
      utcMsOfDay: () => (this.hasTime ? this.world.utcMs() % DAY_MS : -1),
    };
  }

  private read(buffer: Buffer): number {
    const { transfer } = this;
    if (!transfer || (transfer.isOver && transfer.body.length === 0)) return -1;
    const length = transfer.body.copy(buffer);
    transfer.body = transfer.body.subarray(length);
    return length;
  }

  private async fetch(url: string): Promise<void> {
    const transfer: Transfer = { status: 0, body: Buffer.alloc(0), isOver: false, controller: new AbortController() };
    this.transfer = transfer;
    if (isOnLoopback(url)) {
      // All that the firmware learns of a failure is that no status comes, or that the body ends.
      await this.receive(url, transfer).catch(() => {});
    } else {
      this.world.onOutOfReach?.(url);
    }
    transfer.status ||= -1;
    transfer.isOver = true;
  }

  private async receive(url: string, transfer: Transfer): Promise<void> {
    const reply = await httpGet(url, transfer.controller.signal);
    transfer.status = reply.statusCode ?? -1;
    for await (const chunk of reply) transfer.body = Buffer.concat([transfer.body, chunk]);
  }
}
