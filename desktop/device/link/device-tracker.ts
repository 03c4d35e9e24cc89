import { type Beacon, SILENCE_MS } from '../../../shared/protocol/beacon.ts';
import type { HeardDevice } from '../../base/running-pet/status.ts';

/** `repeat` proves that the device is there, but says nothing new. */
export type Verdict = 'fresh' | 'repeat' | 'ignored';

interface Followed extends HeardDevice {
  boot?: number;
  /** Packets from before a restart can still be on their way. */
  formerBoot?: number;
  sequence?: number;
  silentMs: number;
}

/** Decides which device leads, if any, and which of its beacons count. */
export class DeviceTracker {
  private followed?: Followed;

  get device(): HeardDevice | undefined {
    return this.followed && { id: this.followed.id, address: this.followed.address };
  }

  judge({ device: id, boot, sequence }: Beacon, address: string): Verdict {
    const last = this.followed;
    const verdict = last ? verdictAgainst(last, { id, address, boot, sequence, silentMs: 0 }) : 'fresh';
    if (verdict === 'ignored') return verdict;
    const formerBoot = boot === last?.boot ? last?.formerBoot : last?.boot;
    this.followed = { id, address, boot, formerBoot, sequence, silentMs: 0 };
    return verdict;
  }

  advance(elapsedMs: number): void {
    if (!this.followed) return;
    this.followed.silentMs += elapsedMs;
    if (this.followed.silentMs >= SILENCE_MS) this.followed = undefined;
  }
}

function verdictAgainst(last: Followed, next: Followed): Verdict {
  const isSameDevice = next.id === last.id && (next.id !== undefined || next.address === last.address);
  if (!isSameDevice) return 'ignored';
  if (next.boot !== last.boot) return next.boot !== undefined && next.boot === last.formerBoot ? 'ignored' : 'fresh';
  if (next.sequence === undefined || last.sequence === undefined || next.sequence > last.sequence) return 'fresh';
  return next.sequence === last.sequence ? 'repeat' : 'ignored';
}
