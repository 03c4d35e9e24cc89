import { addToChecksum, EMPTY_CHECKSUM } from '../../../shared/protocol/checksum.ts';
import type { PackProgress } from '../../base/running-pet/status.ts';
import type { DeviceLink } from '../../device/link/device-link.ts';

/** Brings one character's pack to the device, once for each connection at most. */
export class PackSender {
  progress: PackProgress = 'sending';
  private readonly checksum: number;
  private sentBytes?: number;
  private lastSequence = 0;

  constructor(private readonly pack: Uint8Array) {
    this.checksum = addToChecksum(EMPTY_CHECKSUM, pack);
  }

  get percent(): number {
    return this.progress === 'stored'
      ? 100
      : Math.min(Math.floor((100 * (this.sentBytes ?? 0)) / this.pack.length), 99);
  }

  carries(pack: Uint8Array): boolean {
    return Buffer.compare(pack, this.pack) === 0;
  }

  restart(): void {
    this.progress = 'sending';
    this.sentBytes = undefined;
  }

  /** `stored` is the checksum of the pack that the device had when it had acted on message `ack`. */
  step(link: DeviceLink, stored: number | undefined, ack: number): void {
    const isAllSent = this.sentBytes === this.pack.length;
    if (stored === undefined) this.progress = 'no room';
    else if (stored === this.checksum) this.progress = 'stored';
    else if (isAllSent && ack >= this.lastSequence) this.progress = 'refused';
    else this.sendMore(link);
  }

  private sendMore(link: DeviceLink): void {
    const { pack, checksum } = this;
    this.progress = 'sending';
    if (this.sentBytes === undefined) link.send('file', { bytes: pack.length, checksum });
    if (this.sentBytes === pack.length) return;
    this.sentBytes = link.sendPieces('piece', pack, this.sentBytes ?? 0);
    this.lastSequence = link.connection?.channel.queued ?? 0;
  }
}
