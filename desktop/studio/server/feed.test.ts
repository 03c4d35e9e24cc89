import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { Feed } from './feed.ts';

function pageOn(feed, topics, highWaterMark) {
  const stream = Object.assign(new PassThrough({ highWaterMark }), { writeHead: () => ({ flushHeaders() {} }) });
  feed.subscribe(stream, topics);
  const heard = () =>
    [...String(stream.read() ?? '').matchAll(/event: (.*)\ndata: (.*)/g)].map(([, ...said]) => said.join(' '));
  return { stream, heard };
}

test('a page hears only its own topics, and only of changes; other news is never worked out', () => {
  const feed = new Feed();
  const unwanted = vi.fn();
  feed.publish('count', () => 1);
  const page = pageOn(feed, ['count']);
  feed.publish('screen', unwanted);
  for (const count of [1, 2, 2]) feed.publish('count', () => count);
  expect(page.heard()).toEqual(['count 1', 'count 2']);
  expect(unwanted).not.toHaveBeenCalled();
});

test('a slow page is given only the latest, and misses what is over at once', async () => {
  const feed = new Feed();
  const page = pageOn(feed, ['count', 'tone'], 1);
  for (const count of [1, 2, 3]) feed.publish('count', () => count);
  feed.announce('tone', 440);
  const heard = [];
  await vi.waitFor(() => expect(heard.push(...page.heard())).toBe(2));
  expect(heard).toEqual(['count 1', 'count 3']);
});

test('polling runs only while a page shows the topic', ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const feed = new Feed();
  let count = 0;
  feed.poll('count', () => ++count);
  expect(vi.getTimerCount()).toBe(0);
  const page = pageOn(feed, ['count']);
  vi.advanceTimersByTime(1000);
  expect(page.heard()).toEqual(['count 1', 'count 2']);
  page.stream.emit('close');
  expect(vi.getTimerCount()).toBe(0);
});
