import { describe, expect, it } from 'vitest';
import { aPet } from '../testing/pets.ts';
import { timeline } from '../testing/timeline.ts';

describe('session-start', () => {
  it('welcomes each new session for 6 s', () => {
    expect(timeline(aPet(), ['session-start', 1], 2000, ['session-start', 2], 7000)).toBe('welcome 8000, idle 1000');
  });

  it('never cuts error short', () => {
    expect(timeline(aPet(), 'task-fail', 1000, 'session-start', 10_000)).toBe(
      'error 4000, disappointed 6000, idle 1000',
    );
  });

  it('never cuts disappointed short', () => {
    expect(timeline(aPet(), 'task-fail', 8000, 'session-start', 7000)).toBe(
      'error 4000, disappointed 6000, welcome 4000, idle 1000',
    );
  });
});

describe('session-resume', () => {
  it('brings no welcome', () => {
    expect(timeline(aPet(), 'session-resume', 1000)).toBe('idle 1000');
  });

  it('lets a running turn go on to its end', () => {
    expect(timeline(aPet(), 'turn-start', 1000, 'session-resume', 1000, 'turn-end', 1000)).toBe(
      'think 2000, celebrate 1000',
    );
  });
});

describe('turn-start, ask and answer', () => {
  it('make the session run, wait and run again', () => {
    expect(timeline(aPet(), 'turn-start', 100, 'ask', 200, 'answer', 300)).toBe('think 100, wait 200, think 300');
  });

  it.each([
    ['turn-start', 'think 1000'],
    ['ask', 'wait 1000'],
    ['answer', 'think 1000'],
  ])('%s brings no welcome for a session first seen in mid-turn', (event, shown) => {
    expect(timeline(aPet(), event, 1000)).toBe(shown);
  });
});

describe('turn-end', () => {
  it.each(['turn-start', 'ask'])('celebrates for 4 s after %s, and leaves the session idle', (event) => {
    expect(timeline(aPet(), event, 'turn-end', 5000)).toBe('celebrate 4000, idle 1000');
  });

  it.each([
    ['celebrates nothing if the session was idle', ['turn-end', 1000], 'idle 1000'],
    ['counts once if it comes twice', ['turn-start', 'turn-end', 3000, 'turn-end', 2000], 'celebrate 4000, idle 1000'],
    ['adds nothing to a report of a task', ['task-done', 5000, 'turn-end', 2000], 'celebrate 6000, idle 1000'],
  ])('%s', (_, steps, shown) => {
    expect(timeline(aPet(), ...steps)).toBe(shown);
  });
});

describe.each(['turn-cancel', 'session-end'])('%s', (event) => {
  it.each(['turn-start', 'ask'])('ends what %s began, with no celebration then or later', (beginning) => {
    expect(timeline(aPet(), beginning, event, 1000, 'turn-end', 1000)).toBe('idle 2000');
  });
});

describe('task-done', () => {
  it('is not extended by a second report from the same session', () => {
    expect(timeline(aPet(), 'task-done', 5999, 'task-done', 1001)).toBe('celebrate 6000, idle 1000');
  });

  it('is extended by a report from another session', () => {
    expect(timeline(aPet(), ['task-done', 1], 2000, ['task-done', 2], 7000)).toBe('celebrate 8000, idle 1000');
  });

  it('celebrates the same session afresh once the timer has run out', () => {
    expect(timeline(aPet(), 'task-done', 6000, 'task-done', 7000)).toBe('celebrate 12000, idle 1000');
  });

  it('knows a second report even if the turn has ended in between', () => {
    expect(timeline(aPet(), 'turn-start', 'task-done', 1000, 'turn-end', 1000, 'task-done', 5000)).toBe(
      'celebrate 6000, idle 1000',
    );
  });
});

describe.each([
  ['task-fail', 'think'],
  ['request-error', 'think'],
  ['turn-fail', 'idle'],
])('%s', (event, afterwards) => {
  it(`shows error for 4 s and disappointed for 6 s, and a turn that ran is left to ${afterwards}`, () => {
    expect(timeline(aPet(), 'turn-start', event, 11_000)).toBe(`error 4000, disappointed 6000, ${afterwards} 1000`);
  });

  it('starts both again if it comes a second time', () => {
    expect(timeline(aPet(), event, 5000, event, 11_000)).toBe(
      'error 4000, disappointed 1000, error 4000, disappointed 6000, idle 1000',
    );
  });
});

describe('touches', () => {
  it.each([
    ['a second pat makes joy last 1.6 s from then', ['pet', 1000, 'pet', 2000], 'joy 2600, idle 400'],
    ['play replaces eat', ['feed', 500, 'play', 4000], 'eat 500, play 1500, joy 1600, idle 900'],
    ['eat replaces play', ['play', 500, 'feed', 4000], 'play 500, eat 1500, joy 1600, idle 900'],
    ['menu shows nothing of its own', ['menu', 1000], 'idle 1000'],
    ['drag-end puts nothing down if nothing was dragged', ['ask', 'drag-end', 1000], 'wait 1000'],
  ])('%s', (_, steps, shown) => {
    expect(timeline(aPet(), ...steps)).toBe(shown);
  });

  it('a pet that was just put down can be picked up again', () => {
    expect(timeline(aPet(), 'ask', 'drag-start', 100, 'drag-end', 500, 'drag-start', 100, 'drag-end', 2000)).toBe(
      'drag 100, idle 500, drag 100, idle 1500, wait 500',
    );
  });
});

describe('talk-start and talk-end', () => {
  it('need not come in pairs', () => {
    expect(timeline(aPet(), 'talk-end', 100, 'talk-start', 'talk-start', 200, 'talk-end', 300)).toBe(
      'idle 100, talk 200, idle 300',
    );
  });
});
