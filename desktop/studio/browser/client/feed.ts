// The page's one stream from the server. A browser allows six connections for all its tabs, so the stream carries
// whichever topics are wanted just now, and a hidden tab that wants none lets it go.
import { useLayoutEffect } from 'preact/hooks';
import { FEED_PATH, type Topic } from '../../protocol/common.ts';
import { Store, useStore } from '../core/store.ts';
import { addressOf } from './calls.ts';

interface Subscription {
  topic: string;
  onValue(value: never): void;
  lastsWhileHidden: boolean;
}

export const isDisconnected = new Store(false);

const subscriptions = new Set<Subscription>();
const latest = new Map<string, Store<unknown>>();
let stream: { source: EventSource; address: string } | undefined;

function storeOf<Value>(topic: Topic<Value>): Store<Value | undefined> {
  if (!latest.has(topic)) latest.set(topic, new Store<unknown>(undefined));
  return latest.get(topic) as Store<Value | undefined>;
}

function dispatch({ type, data }: MessageEvent): void {
  const value = JSON.parse(data);
  storeOf(type).set(value);
  for (const subscription of [...subscriptions]) if (subscription.topic === type) subscription.onValue(value as never);
}

function reconnect(): void {
  const awake = [...subscriptions].filter(({ lastsWhileHidden }) => lastsWhileHidden || !document.hidden);
  const topics = [...new Set(awake.map(({ topic }) => topic))].sort();
  const query = topics.map((topic) => ['topic', topic]);
  const address = addressOf(FEED_PATH, query);
  if (address === stream?.address) return;
  stream?.source.close();
  stream = undefined;
  if (topics.length === 0) return;
  const source = new EventSource(address);
  for (const topic of topics) source.addEventListener(topic, dispatch);
  source.onopen = () => isDisconnected.set(false);
  source.onerror = () => isDisconnected.set(true);
  stream = { source, address };
}
document.addEventListener('visibilitychange', reconnect);

function subscribe(subscription: Subscription): () => void {
  subscriptions.add(subscription);
  queueMicrotask(reconnect);
  return () => {
    subscriptions.delete(subscription);
    queueMicrotask(reconnect);
  };
}

/** Hears each value, even in a hidden tab. It may hear the same twice. Returns the way to stop. */
export function listen<Value>(topic: Topic<Value>, onValue: (value: Value) => void): () => void {
  return subscribe({ topic, onValue, lastsWhileHidden: true });
}

/** The latest on a topic, or `undefined` until there is any. */
export function useTopic<Value>(topic: Topic<Value>): Value | undefined {
  const value = useStore(storeOf(topic));
  useLayoutEffect(() => subscribe({ topic, onValue: () => {}, lastsWhileHidden: false }), [topic]);
  return value;
}
