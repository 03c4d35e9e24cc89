import type { ServerResponse } from 'node:http';
import type { PageNews } from './messages.ts';

type Topic = keyof PageNews;

function send(reader: ServerResponse, topic: Topic, news: unknown): void {
  reader.write(`event: ${topic}\ndata: ${JSON.stringify(news)}\n\n`);
}

/** Server-sent events. News is only worked out when a page can take it, so a slow or absent page costs nothing. */
export class NewsFeed {
  private readonly latest = new Map<Topic, () => unknown>();
  /** Each page, and the topics on which it is behind. */
  private readonly readers = new Map<ServerResponse, Set<Topic>>();

  publish<T extends Topic>(topic: T, news: () => PageNews[T]): void {
    this.latest.set(topic, news);
    for (const [reader, owed] of this.readers) {
      owed.add(topic);
      this.deliver(reader, owed);
    }
  }

  /** For what is over at once: a page that is behind, or opens later, never hears of it. */
  announce<T extends Topic>(topic: T, news: PageNews[T]): void {
    for (const reader of this.readers.keys()) {
      if (!reader.writableNeedDrain) send(reader, topic, news);
    }
  }

  subscribe(reader: ServerResponse): void {
    const owed = new Set(this.latest.keys());
    this.readers.set(reader, owed);
    reader.writeHead(200, { 'content-type': 'text/event-stream' });
    reader.on('drain', () => this.deliver(reader, owed)).on('close', () => this.readers.delete(reader));
    this.deliver(reader, owed);
  }

  private deliver(reader: ServerResponse, owed: Set<Topic>): void {
    for (const topic of owed) {
      if (reader.writableNeedDrain) return;
      owed.delete(topic);
      send(reader, topic, this.latest.get(topic)?.());
    }
  }
}
