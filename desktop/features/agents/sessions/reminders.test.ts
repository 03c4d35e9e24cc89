import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { steadyNow } from '../../../base/steady-clock.ts';
import { Reminders } from './reminders.ts';
import { Tracker } from './tracker.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const tracker = new Tracker({ report: () => true, creditTask() {} });
  const cards = Object.assign(new EventEmitter(), { all: [] });
  const startMs = steadyNow();
  const reminded = [];
  const start = () => new Reminders(tracker, cards, () => reminded.push((steadyNow() - startMs) / 1000));
  const tell = (event, id = 'api') => tracker.takeFromScript(event, id);
  function showCard(isShown = true) {
    cards.all = isShown ? [{ sessionKey: tracker.list()[0].key, askedMs: steadyNow() }] : [];
    cards.emit('change');
  }
  return { start, tell, showCard, reminded, wait: (seconds) => vi.advanceTimersByTime(seconds * 1000) };
}

test('each wait gets one reminder after two minutes, and one that is answered gets none', () => {
  const { start, tell, reminded, wait } = setUp();
  start();
  tell('ask');
  tell('ask', 'answered');
  wait(30);
  tell('ask', 'web');
  wait(89);
  tell('answer', 'answered');
  wait(881);
  tell('answer');
  tell('ask');
  wait(1000);
  expect(reminded).toEqual([120, 150, 1120]);
});

test('the next card of a session that goes on waiting starts afresh, and one that is handed back does not', () => {
  const { start, tell, showCard, reminded, wait } = setUp();
  start();
  tell('ask');
  showCard();
  wait(100);
  showCard();
  wait(30);
  showCard(false);
  wait(1000);
  expect(reminded).toEqual([220]);
});

test('a card counts even if its session is at rest', () => {
  const { start, tell, showCard, reminded, wait } = setUp();
  start();
  tell('session-start');
  showCard();
  wait(1000);
  expect(reminded).toEqual([120]);
});

test('a restart repeats no reminder, and loses none', () => {
  const { start, tell, reminded, wait } = setUp();
  tell('ask');
  wait(100);
  tell('ask', 'web');
  wait(100);
  const reminders = start();
  wait(1000);
  tell('ask', 'late');
  reminders.stop();
  wait(1000);
  expect(reminded).toEqual([220]);
});
