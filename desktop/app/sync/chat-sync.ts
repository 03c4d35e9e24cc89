import { MAX_IN_FLIGHT } from '../../../shared/protocol/link.ts';
import { CHAT_SLOTS, NOT_FROM_DEVICE, type SayMessage } from '../../../shared/spec/chat.ts';
import { recordIn } from '../../base/wire/codec.ts';
import type { DeviceLink } from '../../device/link/device-link.ts';
import type { Message } from '../../device/link/messages.ts';
import type { Conversation, Outcome } from '../../features/chat/conversation.ts';
import type { Pager } from '../../features/chat/pager.ts';
import { encodeEndingMessage } from '../../generated/ending-message.ts';
import { encodeLineMessage } from '../../generated/line-message.ts';
import { encodePageMessage } from '../../generated/page-message.ts';
import { decodeSayMessage } from '../../generated/say-message.ts';
import { decodeScrollMessage } from '../../generated/scroll-message.ts';

/** Keeps a linked device's CHAT in step with the conversation, and takes what is typed there. */
export class ChatSync {
  private link?: DeviceLink;
  private pager?: Pager;
  private isLoading = false;
  /** What the device has been told in this connection: the line in each slot, and the page. */
  private told: { slots: string[]; place?: string } = { slots: [] };
  private isStale = true;
  /** The id of the `say` that is being answered, if it came in this connection. */
  private asker = NOT_FROM_DEVICE;

  constructor(
    private readonly conversation: Conversation,
    private readonly isOpen: () => boolean,
  ) {
    conversation.on('change', () => this.refresh()).on('words', () => this.refresh());
    conversation.on('ended', (outcome) => {
      this.tellEnding(this.asker, outcome);
      this.asker = NOT_FROM_DEVICE;
    });
  }

  /** On every tick, with the link to whichever device is paired. */
  advance(link: DeviceLink | undefined): void {
    if (link !== this.link) {
      this.link = link?.on('connected', () => this.begin()).on('message', (message) => this.hear(message));
    }
    this.tellPage();
  }

  private begin(): void {
    this.told = { slots: [] };
    this.isStale = true;
    this.asker = NOT_FROM_DEVICE;
  }

  private hear({ envelope: { kind, sequence }, bytes }: Message): void {
    const said = kind === 'say' && sequence ? recordIn(bytes, decodeSayMessage) : undefined;
    const steps = kind === 'scroll' ? recordIn(bytes, decodeScrollMessage) : undefined;
    if (said) this.say(said);
    if (kind === 'hush') this.conversation.cancel();
    if (steps) this.pager?.scroll(steps);
    this.isStale ||= steps !== undefined;
    // Any message may acknowledge others, and so make room.
    this.tellPage();
  }

  private say({ id, text }: SayMessage): void {
    if (this.conversation.isBusy) {
      this.tellEnding(id, { ending: 'busy' });
      return;
    }
    this.asker = id;
    this.pager?.followEnd();
    this.conversation.say(text.toString());
  }

  private tellEnding(id: number, outcome: Outcome): void {
    if (id !== NOT_FROM_DEVICE || this.isOpen()) this.link?.send('ending', encodeEndingMessage({ id, ...outcome }));
  }

  private refresh(): void {
    this.isStale = true;
    this.tellPage();
  }

  /** Only the latest page is sent, and only when there is room, so a fast model cannot hold up events. */
  private tellPage(): void {
    const { link, told } = this;
    const channel = link?.connection?.channel;
    if (!channel || !this.isStale) return;
    if (!this.pager && this.isOpen()) this.loadPager();
    if (!this.pager || channel.queued - channel.acked >= MAX_IN_FLIGHT) return;
    this.isStale = false;

    const { place, lines } = this.pager.page();
    for (const line of lines) {
      const body = encodeLineMessage(line);
      if (told.slots[line.index % CHAT_SLOTS] !== body) link.send('line', body);
      told.slots[line.index % CHAT_SLOTS] = body;
    }
    const body = encodePageMessage(place);
    if (told.place !== body) link.send('page', body);
    told.place = body;
  }

  /** It brings the font with it, so it waits until CHAT is first opened. */
  private async loadPager(): Promise<void> {
    if (this.isLoading) return;
    this.isLoading = true;
    const [{ Pager }] = await Promise.all([import('../../features/chat/pager.ts'), this.conversation.open()]);
    this.pager = new Pager(this.conversation);
    this.tellPage();
  }
}
