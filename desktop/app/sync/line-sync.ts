import { randomInt } from 'node:crypto';
import { NO_LINE, QUICK_MESSAGE, type TypedMessage } from '../../../shared/protocol/typing-messages.ts';
import { defaults } from '../../../shared/runtime/schema.ts';
import { Text } from '../../../shared/runtime/text.ts';
import { LARGEST_INTEGER } from '../../../shared/spec/limits.ts';
import { MAX_LINE_BYTES, MAX_QUICK_PROMPT_BYTES, MAX_TOAST_BYTES, NO_CARD } from '../../../shared/spec/notices.ts';
import type { Language } from '../../../shared/spec/settings.ts';
import { PAGE_PHRASES } from '../../../shared/ui/phrases/page-phrases.ts';
import type { DeviceLink } from '../../device/link/device-link.ts';
import type { Notices } from '../../pet/notices.ts';
import type { CardSync } from './card-sync.ts';
import { elidedTo, keyWithId } from './device-terms.ts';

/** A session's latest prompt, until it has been taken or the device has heard that it never will be. */
interface Followed {
  name: string;
  /** It came from a card, so the steering keeps no state for it. */
  hasFailed?: boolean;
  /** The number of the message that says so, in this connection. */
  toldAs?: number;
}

/** Takes the lines that are typed on a linked device, and tells it what becomes of each. */
export class LineSync {
  private readonly run = randomInt(1, LARGEST_INTEGER);
  /** The device has one line at a time, so only this one can come again. */
  private last = { id: NO_LINE, isAccepted: false };
  private arriving = { id: NO_LINE, text: '' };
  private readonly followed = new Map<string, Followed>();
  private told: { queued?: number; quick?: string } = {};

  constructor(
    private readonly link: DeviceLink,
    private readonly notices: Notices,
    private readonly cards: CardSync,
    private readonly language: () => Language,
  ) {
    link.on('typed', (part) => this.hear(part));
    link.on('connected', () => {
      this.told = {};
      for (const prompt of this.followed.values()) prompt.toldAs = undefined;
    });
  }

  advance(): void {
    for (const key of this.notices.steering.takeUndelivered()) this.followFailedCard(key);
    const queued = this.followPrompts();
    if (queued !== this.told.queued) this.link.send('receipt', { run: this.run, ...this.last, queued });
    this.told.queued = queued;
    this.tellQuickPrompts();
  }

  private followFailedCard(key: string): void {
    const name = this.notices.sessions.list().find((session) => session.key === key)?.name ?? '';
    this.followed.set(`card of ${key}`, { name, hasFailed: true });
  }

  private hear(part: TypedMessage): void {
    const { id, at, text, isLast } = part;
    if (at === 0) this.arriving = { id, text: '' };
    const { arriving } = this;
    if (id !== arriving.id || at !== Buffer.byteLength(arriving.text) || at + text.length > MAX_LINE_BYTES) return;
    arriving.text += text;
    if (!isLast) return;
    if (id !== this.last.id) this.last = { id, isAccepted: this.deliver(part, arriving.text.trim()) };
    this.arriving = { id: NO_LINE, text: '' };
    // At once, so that the line has closed before the next card comes.
    this.told.queued = undefined;
    this.advance();
  }

  private deliver(line: TypedMessage, words: string): boolean {
    if (line.request !== NO_CARD) return this.cards.answerInWords(line, words);
    const { sessions, steering } = this.notices;
    const names = new Map(sessions.list().map(({ key, name }) => [key, name]));
    const key = keyWithId(line.session, [...names.keys()]);
    if (key === undefined || !steering.offers(key).prompt) return false;
    steering.prompt(key, line.id, words);
    this.followed.set(key, { name: names.get(key) as string });
    return true;
  }

  /** Announces those that have failed, whatever the device is showing. Returns how many are still queued. */
  private followPrompts(): number {
    const acked = this.link.connection?.channel.acked ?? 0;
    let queued = 0;
    for (const [key, prompt] of this.followed) {
      const state = prompt.hasFailed ? 'failed' : this.notices.steering.promptOf(key)?.state;
      if (state === 'queued') queued++;
      else if (state === 'taken' || (prompt.toldAs ?? Infinity) <= acked) this.followed.delete(key);
      else {
        const text = elidedTo(MAX_TOAST_BYTES, PAGE_PHRASES.undelivered[this.language()] + prompt.name);
        prompt.toldAs ??= this.link.send('toast', { text, stays: true });
      }
    }
    return queued;
  }

  private tellQuickPrompts(): void {
    const { quickPrompts } = this.notices.steering;
    if (quickPrompts.join('\n') === this.told.quick) return;
    this.told.quick = quickPrompts.join('\n');
    const quick = defaults(QUICK_MESSAGE);
    for (const prompt of quickPrompts) quick.prompts.push(new Text(MAX_QUICK_PROMPT_BYTES, prompt));
    this.link.send('quick', quick);
  }
}
