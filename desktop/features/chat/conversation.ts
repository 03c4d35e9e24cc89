import { EventEmitter } from 'node:events';
import type { ChatEnding } from '../../../shared/spec/chat.ts';
import type { Home } from '../../base/store/home.ts';
import { orWarn } from '../../base/store/or-warn.ts';
import type { ChatMessage, HistoryFault, HistoryFile } from './history-file.ts';
import { type Persona, promptFor } from './prompt.ts';
import { readModelSettings } from './settings.ts';

const MAX_MESSAGES = 200;

export interface Outcome {
  ending: ChatEnding;
  /** The HTTP status, if the endpoint refused. */
  status?: number;
}

/** The pet, as far as the conversation knows it. */
export interface Talker {
  persona(): Persona;
  setTalking(isTalking: boolean): void;
}

interface Exchange {
  question: ChatMessage;
  reply: ChatMessage;
  aborter: AbortController;
  isTalking: boolean;
  isKeptIfStopped: boolean;
  settle(outcome: Outcome): void;
}

interface ConversationEvents {
  /** Messages have come or gone. */
  change: [];
  /** The reply under way has grown. */
  words: [];
  ended: [Outcome];
}

/** The one conversation that the device and the studio share. It has one reply under way at a time. */
export class Conversation extends EventEmitter<ConversationEvents> {
  private file?: HistoryFile;
  private earlier: ChatMessage[] = [];
  private exchange?: Exchange;

  constructor(
    private readonly home: Home,
    private readonly talker: Talker,
  ) {
    super();
  }

  /** The last is the reply, if one is under way. No other ever changes. */
  get messages(): readonly ChatMessage[] {
    return this.exchange ? [...this.earlier, this.exchange.question, this.exchange.reply] : this.earlier;
  }

  get isBusy(): boolean {
    return this.exchange !== undefined;
  }

  get historyFault(): HistoryFault | undefined {
    return this.file?.fault;
  }

  /** Reads what was said before. A pet that nobody chats with never does. */
  async open(): Promise<void> {
    const { HistoryFile } = await import('./history-file.ts');
    if (this.file) return;
    this.file = new HistoryFile(this.home);
    this.earlier = this.file.stored.slice(-MAX_MESSAGES);
    this.emit('change');
  }

  /** A question that gets no word in reply is not kept, since its sender takes it back. The studio takes back none that was stopped. */
  say(text: string, { isKeptIfStopped = false } = {}): Promise<Outcome> {
    if (this.exchange) return Promise.resolve({ ending: 'busy' });
    return new Promise((settle) => {
      const exchange: Exchange = {
        question: { speaker: 'owner', text: text.trim() },
        reply: { speaker: 'pet', text: '' },
        aborter: new AbortController(),
        isTalking: false,
        isKeptIfStopped,
        settle,
      };
      this.exchange = exchange;
      this.emit('change');
      this.ask(exchange).then(
        (outcome) => this.end(exchange, outcome),
        () => this.end(exchange, { ending: 'broken' }),
      );
    });
  }

  cancel(): void {
    if (this.exchange) this.end(this.exchange, { ending: 'cancelled' });
  }

  async forget(): Promise<void> {
    await this.open();
    this.cancel();
    this.file?.clear();
    this.earlier = [];
    this.emit('change');
  }

  private keep(messages: ChatMessage[]): void {
    this.earlier = messages.slice(-MAX_MESSAGES);
    this.file?.save(this.earlier);
  }

  private async ask(exchange: Exchange): Promise<Outcome> {
    const settings = orWarn(() => readModelSettings(this.home));
    if (!settings?.endpoint) return { ending: settings ? 'noEndpoint' : 'badSettings' };
    const [{ askModel }] = await Promise.all([import('./model.ts'), this.open()]);
    return askModel({
      ...settings,
      endpoint: settings.endpoint,
      messages: promptFor(this.talker.persona(), settings.tellsSessions, this.earlier, exchange.question.text),
      signal: exchange.aborter.signal,
      onText: (text) => this.hear(exchange, text),
    });
  }

  private hear(exchange: Exchange, text: string): void {
    if (exchange !== this.exchange || text === exchange.reply.text) return;
    exchange.reply.text = text;
    this.emit('words');
    if (!exchange.isTalking) this.talker.setTalking(true);
    exchange.isTalking = true;
  }

  /** Every exchange passes here exactly once, so `talk` always ends. */
  private end(exchange: Exchange, outcome: Outcome): void {
    if (exchange !== this.exchange) return;
    const { question, reply } = exchange;
    this.exchange = undefined;
    exchange.aborter.abort();
    reply.text = reply.text.trimEnd();
    if (outcome.ending !== 'done') reply.isCut = true;
    const isKept = reply.text !== '' || (outcome.ending === 'cancelled' && exchange.isKeptIfStopped);
    if (isKept) this.keep([...this.earlier, question, reply]);
    if (exchange.isTalking) this.talker.setTalking(false);
    this.emit('ended', outcome);
    this.emit('change');
    exchange.settle(outcome);
  }
}
