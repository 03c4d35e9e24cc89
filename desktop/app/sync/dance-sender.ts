import { EventEmitter } from 'node:events';
import { PIECE_BYTES } from '../../../shared/protocol/link.ts';
import type { DanceFault } from '../../../shared/protocol/motion-messages.ts';
import type { DanceProgress } from '../../base/running-pet/status.ts';
import { recordIn } from '../../base/wire/codec.ts';
import type { DeviceLink } from '../../device/link/device-link.ts';
import { type Message, piecesOf } from '../../device/link/messages.ts';
import type { MotionLibrary } from '../../features/motions/library.ts';
import type { MotionEntry } from '../../features/motions/scene-state.ts';
import { encodeDanceMessage } from '../../generated/dance-message.ts';
import { decodeDeclineMessage } from '../../generated/decline-message.ts';
import { decodeWantMessage } from '../../generated/want-message.ts';

/** Sends the dance that the device has last asked for. */
export class DanceSender extends EventEmitter<{ declined: [MotionEntry, DanceFault] }> {
  private sending?: { entry: MotionEntry; dance: Uint8Array; sentBytes: number };
  private readonly declined = new Map<string, DanceFault>();

  constructor(
    private readonly link: DeviceLink,
    private readonly library: MotionLibrary,
  ) {
    super();
    link.on('message', (message) => this.hear(message));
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
    while (this.sending && this.link.hasSpareRoom) {
      const { sending } = this;
      const [piece] = piecesOf(sending.dance.subarray(sending.sentBytes));
      sending.sentBytes += PIECE_BYTES;
      if (sending.sentBytes >= sending.dance.length) this.sending = undefined;
      this.link.send('steps', piece);
    }
  }

  private hear({ envelope: { kind }, bytes }: Message): void {
    const want = kind === 'want' ? recordIn(bytes, decodeWantMessage) : undefined;
    if (want) this.answer(want.dance, want.from);
    const decline = kind === 'decline' ? recordIn(bytes, decodeDeclineMessage) : undefined;
    const entry = decline && this.entryOf(decline.dance);
    if (!entry) return;
    if (this.sending?.entry.id === entry.id) this.sending = undefined;
    this.declined.set(entry.id, decline.fault);
    this.emit('declined', entry, decline.fault);
  }

  private answer(checksum: number, from: number): void {
    const entry = this.entryOf(checksum);
    const dance = entry && this.library.danceOf(entry.motion);
    if (entry) this.declined.delete(entry.id);
    this.sending = dance && from < dance.length ? { entry, dance, sentBytes: from } : undefined;
    this.link.send('dance', encodeDanceMessage({ dance: checksum, from, bytes: this.sending?.dance.length ?? 0 }));
  }

  private entryOf(checksum: number): MotionEntry | undefined {
    return this.library.entries.find((entry) => entry.checksum === checksum);
  }
}
