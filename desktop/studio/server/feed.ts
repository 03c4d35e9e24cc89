import { EventEmitter } from 'node:events';
import type { ServerResponse } from 'node:http';
import { orWarn } from '../../base/store/or-warn.ts';
import type { Topic } from '../protocol/common.ts';

const POLL_MS = 1000;

interface Reader {
  response: ServerResponse;
  /** The topics that it asked for, each with what it was last told. */
  told: Map<string, string>;
  /** Those on which it may be behind. */
  owed: Set<string>;
}

const eventText = (topic: string, value: unknown): string =>
  `event: ${topic}\ndata: ${JSON.stringify(value ?? null)}\n\n`;

/**
 * The page's one stream of server-sent events. A value is only worked out when a page wants it and can take it, and
 * only sent if it has changed, so it may be published as often as is convenient. `readers` says that a page has come
 * or gone.
 */
export class Feed extends EventEmitter<{ readers: [] }> {
  private readonly latest = new Map<string, () => unknown>();
  private readonly readers = new Set<Reader>();

  constructor() {
    super();
    this.setMaxListeners(0);
  }

  /** Replaces what was said on this topic. A page that opens later calls `read` afresh. */
  publish<Value>(topic: Topic<Value>, read: () => NoInfer<Value>): void {
    this.latest.set(topic, read);
    for (const reader of this.readersOf(topic)) {
      reader.owed.add(topic);
      this.deliver(reader);
    }
  }

  /** Publishes now, and returns the way to do so again. */
  offer<Value>(topic: Topic<Value>, read: () => NoInfer<Value>): () => void {
    this.publish(topic, read);
    return () => this.publish(topic, read);
  }

  /** The same, and again every second while a page shows it: for what another process may change. */
  poll<Value>(topic: Topic<Value>, read: () => NoInfer<Value>): () => void {
    const republish = this.offer(topic, read);
    let timer: NodeJS.Timeout | undefined;
    this.on('readers', () => {
      clearInterval(timer);
      if (this.isRead(topic)) timer = setInterval(republish, POLL_MS);
    });
    return republish;
  }

  /** For what is over at once: a page that is behind, or opens later, never hears of it. */
  announce<Value>(topic: Topic<Value>, value: NoInfer<Value>): void {
    for (const { response } of this.readersOf(topic)) {
      if (!response.writableNeedDrain) response.write(eventText(topic, value));
    }
  }

  /** Whether some page is showing this topic now. */
  isRead(topic: string): boolean {
    return this.readersOf(topic).length > 0;
  }

  subscribe(response: ServerResponse, topics: string[]): void {
    const reader: Reader = { response, told: new Map(topics.map((topic) => [topic, ''])), owed: new Set(topics) };
    this.readers.add(reader);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    response
      .on('drain', () => this.deliver(reader))
      .on('close', () => {
        this.readers.delete(reader);
        this.emit('readers');
      });
    this.emit('readers');
    this.deliver(reader);
  }

  private readersOf(topic: string): Reader[] {
    return [...this.readers].filter(({ told }) => told.has(topic));
  }

  private deliver({ response, told, owed }: Reader): void {
    for (const topic of owed) {
      if (response.writableNeedDrain) return;
      owed.delete(topic);
      const read = this.latest.get(topic);
      const text = read && orWarn(() => eventText(topic, read()));
      if (!text || text === told.get(topic)) continue;
      told.set(topic, text);
      response.write(text);
    }
  }
}
