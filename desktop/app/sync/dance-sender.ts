import { EventEmitter } from 'node:events';
import type { DanceFault, DeclineMessage, WantMessage } from '../../../shared/protocol/motion-messages.ts';
import type { DanceProgress } from '../../base/running-pet/status.ts';
import type { DeviceLink } from '../../device/link/device-link.ts';
import type { MotionLibrary } from '../../features/motions/library.ts';
import type { MotionEntry } from '../../features/motions/scene-state.ts';

/** Sends the dance that the device has last asked for. */
export class DanceSender extends EventEmitter<{ declined: [MotionEntry, DanceFault] }> {
  private sending?: { entry: MotionEntry; dance: Uint8Array; sentBytes: number };
  private readonly declined = new Map<string, DanceFault>();

  constructor(
    private readonly link: DeviceLink,
    private readonly library: MotionLibrary,
  ) {
    super();
    link.on('want', (want) => this.answer(want)).on('decline', (decline) => this.giveUp(decline));
    link.on('connected', () => {
      this.sending = undefined;
      this.declined.clear();
    });
  }

  get progress(): DanceProgress {
    const { sending } = this;
    return {
      sending: sending
        ? { id: sending.entry.id, percent: Math.floor((100 * sending.sentBytes) / sending.dance.length) }
        : null,
      declined: [...this.declined].map(([id, fault]) => ({ id, fault })),
    };
  }

  sendMore(): void {
    const { sending } = this;
    if (!sending) return;
    sending.sentBytes = this.link.sendPieces('steps', sending.dance, sending.sentBytes);
    if (sending.sentBytes === sending.dance.length) this.sending = undefined;
  }

  private giveUp({ dance, fault }: DeclineMessage): void {
    const entry = this.entryOf(dance);
    if (!entry) return;
    if (this.sending?.entry.id === entry.id) this.sending = undefined;
    this.declined.set(entry.id, fault);
    this.emit('declined', entry, fault);
  }

  private answer({ dance: checksum, from }: WantMessage): void {
    const entry = this.entryOf(checksum);
    const dance = entry && this.library.danceOf(entry.motion);
    if (entry) this.declined.delete(entry.id);
    this.sending = dance && from < dance.length ? { entry, dance, sentBytes: from } : undefined;
    this.link.send('dance', { dance: checksum, from, bytes: this.sending?.dance.length ?? 0 });
  }

  private entryOf(checksum: number): MotionEntry | undefined {
    return this.library.entries.find((entry) => entry.checksum === checksum);
  }
}
