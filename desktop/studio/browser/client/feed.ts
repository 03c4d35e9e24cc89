// The page's one stream from the server. A browser allows six connections for all its tabs, so the stream carries
// whichever topics are wanted just now, and a hidden tab that wants none lets it go.
import { useLayoutEffect } from 'preact/hooks';
import { NEWS_PATH, type Topic } from '../../protocol/common.ts';
import { Store, useStore } from '../core/store.ts';
import { addressOf } from './calls.ts';

interface Interest {
  topic: string;
  hear(news: never): void;
  lastsWhileHidden: boolean;
}

export const isLost = new Store(false);

const interests = new Set<Interest>();
const latest = new Map<string, Store<unknown>>();
let stream: { source: EventSource; address: string } | undefined;

function storeOf<News>(topic: Topic<News>): Store<News | undefined> {
  if (!latest.has(topic)) latest.set(topic, new Store<unknown>(undefined));
  return latest.get(topic) as Store<News | undefined>;
}

function hear({ type, data }: MessageEvent): void {
  const news = JSON.parse(data);
  storeOf(type).set(news);
  for (const interest of [...interests]) if (interest.topic === type) interest.hear(news as never);
}

function tune(): void {
  const awake = [...interests].filter(({ lastsWhileHidden }) => lastsWhileHidden || !document.hidden);
  const topics = [...new Set(awake.map(({ topic }) => topic))].sort();
  const address = addressOf(
    NEWS_PATH,
    topics.map((topic) => ['topic', topic]),
  );
  if (address === stream?.address) return;
  stream?.source.close();
  stream = undefined;
  if (topics.length === 0) return;
  const source = new EventSource(address);
  for (const topic of topics) source.addEventListener(topic, hear);
  source.onopen = () => isLost.set(false);
  source.onerror = () => isLost.set(true);
  stream = { source, address };
}
document.addEventListener('visibilitychange', tune);

function want(interest: Interest): () => void {
  interests.add(interest);
  queueMicrotask(tune);
  return () => {
    interests.delete(interest);
    queueMicrotask(tune);
  };
}

/** Hears each piece of news, even in a hidden tab. It may hear the same twice. Returns the way to stop. */
export function listen<News>(topic: Topic<News>, hear: (news: News) => void): () => void {
  return want({ topic, hear, lastsWhileHidden: true });
}

/** The latest on a topic, or `undefined` until there is any. */
export function useNews<News>(topic: Topic<News>): News | undefined {
  const news = useStore(storeOf(topic));
  useLayoutEffect(() => want({ topic, hear: () => {}, lastsWhileHidden: false }), [topic]);
  return news;
}
