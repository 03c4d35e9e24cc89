import { useEffect, useState } from 'preact/hooks';
import type { PageActions, PageNews } from '../messages.ts';
import { playTone } from './speaker.ts';

const token = new URLSearchParams(location.search).get('token') ?? '';
const TOPICS = ['power', 'screen', 'backlight', 'serial', 'desktop'] as const satisfies (keyof PageNews)[];

let lastPost: Promise<unknown> = Promise.resolve();

/** One at a time, so that a key's release cannot overtake its press. A lost server shows through the news. */
export function post<A extends keyof PageActions>(action: A, body: PageActions[A]): void {
  const request = {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
    keepalive: true,
  };
  lastPost = lastPost.then(() => fetch(`/simulator/${action}`, request)).catch(() => {});
}

export function useNews(): Partial<PageNews> & { isLost?: boolean } {
  const [news, setNews] = useState({});
  useEffect(() => {
    const source = new EventSource(`/simulator/news?token=${encodeURIComponent(token)}`);
    for (const topic of TOPICS) {
      source.addEventListener(topic, ({ data }) =>
        setNews((old) => ({ ...old, [topic]: JSON.parse(data), isLost: false })),
      );
    }
    source.addEventListener('tone', ({ data }) => playTone(JSON.parse(data)));
    source.onerror = () => setNews((old) => ({ ...old, power: false, desktop: undefined, isLost: true }));
    return () => source.close();
  }, []);
  return news;
}
