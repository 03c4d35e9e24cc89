// Sessions, growth and sounds on the real firmware.
import { beforeEach, expect, test } from 'vitest';
import { showsText } from '../../dev/testing/lettering.ts';
import { TwoEnds } from '../../dev/testing/two-ends.ts';

let ends;
beforeEach(() => {
  ends = new TwoEnds().run(5000);
});

const shown = (ends, ...texts) => {
  const { screen } = ends.run(500).bench;
  return texts.filter((text) => showsText(screen, text));
};
const keys = (ends, ...names) => names.map((name) => ends.ask(`key ${name} 10`)) && ends;

test('the list has name, agent, status and age, and the age runs on by itself', () => {
  ends.notices.sessions.set(
    { name: 'api', status: 'running', sinceMs: -600_000 },
    { name: 'api 2', agent: 'codex', status: 'waiting', sinceMs: 5000 },
  );
  const texts = ['api 2', 'codex', 'waiting', 'claude', 'running', '10m'];
  expect(shown(keys(ends, 'l'), ...texts)).toEqual(texts);
  expect(shown(ends.run(11_600), '12s')).toEqual(['12s']);
});

test('a turn that has ended stays on the screen by name, through sleep and a restart, until it is dismissed', () => {
  ends.notices.sessions.set({ name: 'web', unseen: 'done' }, { name: '文档', unseen: 'failed' }, { name: 'quiet' });
  expect(shown(ends.run(60_000), '文档', 'failed', '+1', 'quiet')).toEqual(['文档', 'failed', '+1']);
  ends.bench.boot();
  expect(shown(ends.run(5000), '文档')).toEqual(['文档']);

  expect(shown(keys(ends, 'l', 'enter', 'esc'), '文档', 'web', 'done')).toEqual(['web', 'done']);
  expect(ends.notices.sessions.list().map(({ unseen }) => unseen)).toEqual(['done', undefined, undefined]);
});

test('the list has the title and the detail of each session, or of the chosen one if there are many', () => {
  const sessions = ['api', 'web', 'docs'].map((name, index) => ({
    name,
    status: 'waiting',
    sinceMs: index,
    title: `Fix ${name}`,
    detail: `Bash: make ${name}`,
  }));
  const texts = sessions.flatMap(({ title, detail }) => [title, detail]);
  ends.notices.sessions.set(...sessions.slice(0, 2));
  expect(ends.shown(...texts)).toEqual(['Bash: make api']);
  expect(ends.press('l').shown(...texts)).toEqual(texts.slice(0, 4));
  ends.notices.sessions.set(...sessions);
  expect(ends.press('down').shown(...texts)).toEqual(['Fix api', 'Fix web', 'Bash: make web', 'Fix docs']);
  ends.notices.sessions.set({ ...sessions[0], title: undefined, detail: '正在压缩'.repeat(50) });
  expect(ends.shown('Fix api', '正在压缩正在压缩')).toEqual(['正在压缩正在压缩']);
});

test('a turn that is done is told by how its reply begins, until the next begins', () => {
  const session = { name: 'api', title: 'Fix api', reply: '## All `42` tests\n\n✅ **pass**' };
  ends.notices.sessions.set({ ...session, unseen: 'done' });
  expect(ends.shown('All 42 tests pass')).toEqual(['All 42 tests pass']);
  expect(ends.press('l').shown('Fix api', 'All 42 tests pass')).toEqual(['Fix api', 'All 42 tests pass']);
  ends.notices.sessions.set({ ...session, status: 'running' });
  expect(ends.shown('Fix api', 'All 42')).toEqual(['Fix api']);
});

test('J goes to the most urgent session, or to that of the row, the page or the card', async () => {
  ends.notices.sessions.set({ name: 'api', status: 'waiting' }, { name: 'web', status: 'running' });
  await ends.run(300).press('j', 'l', 'down', 'j', 'up').openPage();
  await ends.press('j').notices.ask({ session: 'docs' });
  ends.run(600).press('j');
  expect([ends.notices.terminals.jumps, ends.notices.approvals.length]).toEqual([[undefined, 'web', 'api', 'docs'], 1]);
});

test('a jump that fails says why, for a while', async () => {
  ends.notices.terminals.failure = { fault: 'terminalGone', message: '' };
  await ends.press('j');
  expect(ends.shown('Its terminal has been closed.')).toHaveLength(1);
  expect(ends.run(3000).shown('Its terminal has been closed.')).toEqual([]);
  expect(ends.part().press('j').shown('No computer.')).toHaveLength(1);
});

test('a quiet event plays nothing, and a tune plays by itself', () => {
  const isHeard = (...message) => {
    ends.bench.tones = [];
    ends.petSync.link.send(...message);
    return ends.run(1000).bench.tones.length > 0;
  };
  expect(isHeard('event', { event: 'ask', session: 0, isQuiet: true })).toBe(false);
  expect(isHeard('tune', { tune: 'needed' })).toBe(true);
});

test('a dismissal that crosses with a later turn leaves that one marked', () => {
  ends.notices.sessions.set({ name: 'web', unseen: 'done' });
  keys(ends.run(300), 'l').air = () => [200];
  keys(ends, 'enter').notices.sessions.set({ name: 'web', unseen: 'done', sinceMs: 5000 });
  expect(ends.run(1000).notices.sessions.list()[0].unseen).toBe('done');
});

test('the cursor stays on its session as the list reorders, and Enter on a row that has just moved does nothing', () => {
  const done = ['api', 'web'].map((name) => ({ name, unseen: 'done' }));
  const marked = () =>
    ends
      .run(600)
      .notices.sessions.list()
      .flatMap(({ name, unseen }) => (unseen ? name : []));
  ends.notices.sessions.set(...done);
  keys(ends.run(300), 'l', 'down').notices.sessions.set({ name: 'docs', unseen: 'failed' }, ...done);
  keys(ends.run(250), 'enter');
  expect(marked()).toEqual(['docs', 'api', 'web']);
  keys(ends, 'enter');
  expect(marked()).toEqual(['docs', 'api']);
});

test('the one that has waited longest is named, and all the others are counted', () => {
  ends.notices.sessions.set(
    ...Array.from({ length: 30 }, (_, index) => ({ name: `job${index}`, status: 'waiting', sinceMs: -index })),
  );
  expect(shown(ends, 'job29', '+29')).toEqual(['job29', '+29']);
});

test('with the desktop away, the list says so', () => {
  ends.air = () => [];
  expect(shown(keys(ends.run(4000), 'l'), 'Not linked.', 'None.', 'dismiss')).toEqual(['Not linked.']);
});

test.each(['company-platform-services-billing', 'company-platform-services'.repeat(3)])(
  'a long name loses its middle (%#)',
  (stem) => {
    ends.notices.sessions.set(...['frontend', 'backend'].map((end) => ({ name: `${stem}-${end}`, status: 'running' })));
    expect(shown(keys(ends, 'l'), 'compan', '-frontend', '-backend')).toHaveLength(3);
  },
);

test('of a hundred sessions it lists the most urgent and counts the rest, and it shrinks again', () => {
  ends.notices.sessions.set(
    ...Array.from({ length: 100 }, (_, index) => ({
      name: `job${index}`,
      status: index === 77 ? 'waiting' : 'running',
    })),
  );
  expect(shown(keys(ends, 'l'), 'job77', '+93')).toEqual(['job77', '+93']);
  ends.notices.sessions.set();
  expect(shown(ends, 'job77', 'None.')).toEqual(['None.']);
});

test('two sessions with one long name can be told apart', () => {
  const listWith = (suffix) => {
    ends.notices.sessions.set({ name: `${'很长的名字'.repeat(9)}${suffix}`, status: 'running', sinceMs: -1e7 });
    return ends
      .run(500)
      .bench.screen.pixels.slice(19 * 240 + 5, 31 * 240)
      .filter((_, at) => at % 240 < 225)
      .join();
  };
  keys(ends, 'l');
  expect(new Set(['', ' 2', ' 3', ' 2'].map(listWith)).size).toBe(3);
});

test('the ledger is on the device, a new title is celebrated there, and the copy outlasts the desktop', () => {
  for (let count = 0; count < 10; count++) ends.notices.growth.enter('session-start', false);
  expect(ends.run(50).bench.beacon.st).toBe('celebrate');
  ends.run(300).air = () => [];
  const texts = ['Level 2 · Regular', '50 of 150 XP', '0 tasks, 10 sessions', 'Title: Regular'];
  expect(shown(keys(ends.run(4000), 'g'), ...texts)).toEqual(texts);
});

test('an agent is heard only when it needs a person or its turn ends, and never under do-not-disturb', () => {
  const isHeard = (event) => {
    ends.bench.tones = [];
    ends.pet.source.report(event, 'a');
    return ends.run(1000).bench.tones.length > 0;
  };
  const events = [
    'session-start',
    'turn-start',
    'ask',
    'answer',
    'request-error',
    'turn-end',
    'turn-end',
    'turn-start',
    'turn-cancel',
    'turn-fail',
    'session-end',
  ];
  expect(events.filter(isHeard)).toEqual(['ask', 'turn-end', 'turn-fail']);

  const changes = [];
  ends.petSync.on('settings', (change) => changes.push(change));
  keys(ends, 'd');
  expect([events.filter(isHeard), changes]).toEqual([[], [{ doNotDisturb: true }]]);
});
