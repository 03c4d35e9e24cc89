// Keys from a page, on the real firmware.
import { beforeEach, expect, test } from 'vitest';
import { TwoEnds } from '../../dev/testing/two-ends.ts';
import { RemoteKeys } from './remote-keys.ts';

let ends;
let keys;
beforeEach(() => {
  ends = new TwoEnds().run(500);
  keys = new RemoteKeys(() => ends.bench.nowMs);
});

function run(ms) {
  for (let left = ms; left > 0; left -= 10) {
    keys.tick(ends.bench.device);
    ends.run(10);
  }
}

/** All in one bunch. */
function tap(names, seen?) {
  for (const key of names) for (const down of [true, false]) keys.add({ key, down, seen });
  run(50 * names.length + 100);
}

const question = () => keys.questionOn(ends.bench.device);

async function asked(detail = 'npm test') {
  const request = await ends.notices.ask({ detail });
  run(1000);
  return request;
}

test('keys that come in a bunch are all typed, in order', () => {
  tap(['s', 'down', 'down', 'enter', '1', '1', 'down', '0', 'down', '0', 'down', '2', '1', '1', 'enter']);
  expect(ends.ask('config beacon.target')).toContain('"11.0.0.211"');
});

test('a card is answered only once the page has shown it for 400 ms', async () => {
  const before = question();
  const request = await asked();
  tap(['y', 'n'], { question: before, forMs: 5000 });
  tap(['y', 'n'], { question: question(), forMs: 399 });
  expect(await request.outcome()).toBe('pending');
  tap(['y'], { question: question(), forMs: 400 });
  expect(await request.outcome()).toBe('allow');
});

test('a second Y at the old frame does not allow the next card, even one that reads the same', async () => {
  const first = await asked();
  const seen = { question: question(), forMs: 5000 };
  tap(['y'], seen);
  const second = await asked();
  tap(['y'], seen);
  expect([await first.outcome(), await second.outcome()]).toEqual(['allow', 'pending']);
});

test('a long card is not allowed from a page that has yet to draw its end', async () => {
  const request = await asked('echo\n'.repeat(12));
  const atTop = { question: question(), forMs: 5000 };
  tap(['right', 'right', 'right', 'y'], atTop);
  expect(await request.outcome()).toBe('pending');
  tap(['y'], { question: question(), forMs: 400 });
  expect(await request.outcome()).toBe('allow');
});

test("SETUP's questions are guarded too, and its other keys pass however late the page is", () => {
  const late = { question: question(), forMs: 0 };
  tap(['s', 'up', 'up', 'enter'], late);
  run(1000);
  tap(['y'], late);
  expect(ends.ask('status')).not.toContain('link: not paired');
  tap(['y'], { question: question(), forMs: 400 });
  expect(ends.ask('status')).toContain('link: not paired');
});

test('Enter does not dismiss a session from a list that has changed behind the page', () => {
  const done = (name) => ({ name, unseen: 'done' });
  ends.notices.sessions.set(done('api'));
  tap(['l']);
  run(1000);
  const seen = { question: question(), forMs: 5000 };
  ends.notices.sessions.set(done('web'));
  run(1000);
  tap(['enter'], seen);
  expect(ends.notices.sessions.list()[0].unseen).toBe('done');
  tap(['enter'], { question: question(), forMs: 400 });
  expect(ends.notices.sessions.list()[0].unseen).toBe(undefined);
});

test("a program's key, which tells of no frame, has only the firmware's guard", async () => {
  const request = await asked();
  tap(['y']);
  expect(await request.outcome()).toBe('allow');
});

test('letters that follow an R at an unseen card answer nothing, and those in a line are all typed at once', async () => {
  const request = await ends.notices.ask({ offersTyping: true, offersStop: true });
  run(1000);
  tap(['r'], { question: question(), forMs: 100 });
  tap([...'anyx'], { question: question(), forMs: 500 });
  expect(await request.outcome()).toBe('pending');
  const late = { question: question(), forMs: 900 };
  tap([...'ranyx1'], late);
  run(400);
  tap(['enter'], late);
  expect(await request.outcome()).toEqual({ answer: 'deny', reason: 'anyx1' });
});
