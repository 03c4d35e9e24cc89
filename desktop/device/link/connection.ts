import {
  bestPath,
  type Channel,
  enqueue,
  NOTHING_TO_SEND,
  newChannel,
  nextToSend,
  type Path,
} from '../../../shared/protocol/channel.ts';
import { linkNameOf } from '../../../shared/protocol/greetings.ts';
import type { MessageKind } from '../../../shared/protocol/message-table.ts';
import { admitCounter, newReplayWindow } from '../../../shared/protocol/replay-window.ts';
import { composeMessage, encodeRecords, type Outgoing } from './messages.ts';
import { seal } from './sealing.ts';

interface Queued {
  kind: MessageKind;
  bodies: string[];
}

/** One connection to the device. It outlives a change of path, and ends with a silence or a restart. */
export class Connection {
  readonly channel: Channel;
  readonly name: number;
  private readonly outbox = new Map<number, Queued>();
  private readonly counters = newReplayWindow();
  private sealedCount = 0;

  constructor(
    private readonly key: Buffer,
    readonly salt: Buffer,
    path: Path,
    /** The newest version of the link that both ends speak. */
    readonly version: number,
  ) {
    this.channel = newChannel(path);
    this.name = linkNameOf(salt);
  }

  /** Returns the message's number. */
  queue(kind: MessageKind, ...bodies: string[]): number {
    const sequence = enqueue(this.channel);
    this.outbox.set(sequence, { kind, bodies });
    return sequence;
  }

  /** The numbered messages that are to be sent now. */
  *due(): Generator<string> {
    const { channel, outbox } = this;
    for (const sequence of outbox.keys()) if (sequence <= channel.acked) outbox.delete(sequence);
    for (let sequence = nextToSend(channel); sequence !== NOTHING_TO_SEND; sequence = nextToSend(channel)) {
      const { kind, bodies } = outbox.get(sequence) as Queued;
      yield composeMessage({ kind, link: this.name, sequence, ack: channel.received }, ...bodies);
    }
  }

  unnumbered(message: Outgoing<'unnumbered'>): string {
    const { channel } = this;
    channel.owesAck = false;
    const isDeaf = bestPath(channel) !== 'usb' || undefined;
    const envelope = { kind: message[0], link: this.name, ack: channel.received, isDeaf };
    return composeMessage(envelope, ...encodeRecords(message));
  }

  seal(text: string): Buffer {
    return seal(this.key, { purpose: 'toDevice', salt: this.salt, counter: ++this.sealedCount }, text);
  }

  /** False for a packet that has been seen before. */
  admit(counter: number): boolean {
    return admitCounter(this.counters, counter);
  }
}
