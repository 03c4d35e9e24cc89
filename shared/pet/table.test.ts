import { describe, expect, it } from 'vitest';
import { aPet, aSleepingPet, manyPets, RESTFUL } from '../testing/pets.ts';
import { extentOf, msOfNext, msUntilState, through, timeline } from '../testing/timeline.ts';
import { TABLE } from './table.ts';
import { setLed } from './touch.ts';

const follow = (pet) => setLed(pet, true);
const arrive = (pet) => setLed(pet, false);

describe('when each row holds', () => {
  it.each([
    ['drag: while the pet is dragged', ['drag-start', 120_000], 'drag 120000'],
    ['idle: after it is put down', ['ask', 'drag-start', 200, 'drag-end', 2000], 'drag 200, idle 1500, wait 500'],
    ['error, then disappointed: after a failure', ['task-fail', 11_000], 'error 4000, disappointed 6000, idle 1000'],
    ['welcome: after a session starts', ['session-start', 7000], 'welcome 6000, idle 1000'],
    ['celebrate: after a task is done', ['task-done', 7000], 'celebrate 6000, idle 1000'],
    ['eat, then joy: after it is fed', ['feed', 4000], 'eat 1500, joy 1600, idle 900'],
    ['play, then joy: after it is played with', ['play', 4000], 'play 1500, joy 1600, idle 900'],
    ['wait: while a session waits for the user', ['ask', 120_000, 'session-end', 1000], 'wait 120000, idle 1000'],
    ['talk: while a chat reply is arriving', ['talk-start', 120_000, 'talk-end', 1000], 'talk 120000, idle 1000'],
    ['celebrate: after a session finishes a turn', ['turn-start', 'turn-end', 5000], 'celebrate 4000, idle 1000'],
    ['think: while a session runs', ['turn-start', 11_999, 'turn-cancel', 1000], 'think 11999, idle 1000'],
    ['joy: after it is petted', ['pet', 2000], 'joy 1600, idle 400'],
    ['walk: while it follows the pointer', [follow, 20_000, arrive, 1000], 'walk 20000, idle 1000'],
    ['idle: when nothing else does', [7999], 'idle 7999'],
  ])('%s', (_, steps, shown) => {
    expect(timeline(aPet(), ...steps)).toBe(shown);
  });

  it('wake: for 3 s after it leaves sleep', () => {
    expect(timeline(aSleepingPet({ strolls: false }), 'menu', 3001)).toBe('wake 3000, idle 1');
  });

  it('working: for 2.5–6 s now and then, while a session runs', () => {
    const lengths = manyPets(500).map((pet) => msOfNext(through(pet, 'turn-start'), 'working'));
    expect(extentOf(lengths)).toEqual([2500, 6000]);
  });

  it('sleep: from the sleep time on', () => {
    const pet = aPet();
    expect(msUntilState(pet, 'sleep')).toBe(60_000);
    expect(timeline(pet, 200_000_000)).toBe('sleep 200000000');
  });

  it('walk: for 3–6 s on a stroll', () => {
    expect(extentOf(manyPets(500).map((pet) => msOfNext(pet, 'walk')))).toEqual([3000, 6000]);
  });

  it('stretch: for 1.6 s, as a fidget', () => {
    expect(msOfNext(aPet(RESTFUL), 'stretch')).toBe(1600);
  });

  it('look: for 2.4 s, as a fidget', () => {
    expect(msOfNext(aPet(RESTFUL), 'look')).toBe(2400);
  });
});

describe('the order of the rows', () => {
  // Events cannot bring every two rows together, so these set the facts that the rows read.
  const open = (timer) => (pet) => Object.assign(pet.timerMs, { [timer]: 1000 });
  const set = (facts) => (pet) => Object.assign(pet, facts);
  const session = (status) => (pet) => pet.sessions.push({ id: pet.sessions.length, status, celebrated: false });

  const ranks = [
    ['drag', 'dragged', set({ dragged: true })],
    ['idle', 'put down', open('putDown')],
    ['error', 'a failure', open('error')],
    ['disappointed', 'after a failure', open('disappointed')],
    ['welcome', 'a new session', open('welcome')],
    ['celebrate', 'a task', open('celebrate')],
    ['eat', 'fed', open('eat')],
    ['play', 'played with', open('play')],
    ['wake', 'woken', open('wake')],
    ['wait', 'a session waits', session('waiting')],
    ['talk', 'a reply', set({ talking: true })],
    ['celebrate', 'a turn', open('turnDone')],
    ['perform', 'a chosen motion', open('perform')],
    ['working', 'an interlude', open('interlude')],
    ['think', 'a session runs', session('running')],
    ['joy', 'petted', open('joy')],
    ['sleep', 'left alone', set({ quietMs: 60_000 })],
    ['walk', 'a stroll', open('stroll')],
    ['stretch', 'a fidget', open('stretch')],
    ['look', 'a fidget', open('look')],
    ['idle', 'always', set({})],
  ].map(([state, cause, bringAbout], rank) => ({ state, cause, bringAbout, rank }));

  const winner = (pet) => TABLE.find((row) => row.holds(pet));

  it.each(ranks)('$state ($cause) wins while everything below it holds too', ({ state, rank }) => {
    const pet = through(aPet(), ...ranks.slice(rank).map((below) => below.bringAbout));
    expect(winner(pet).state).toBe(state);
  });

  it('counts everything above sleep as a reaction, and the rest as pastimes', () => {
    const pastimes = ranks.filter(({ bringAbout }) => winner(through(aPet(), bringAbout)).kind === 'pastime');
    expect(pastimes.map(({ state }) => state)).toEqual(['sleep', 'walk', 'stretch', 'look', 'idle']);
  });

  it('gives nineteen states', () => {
    expect(new Set(TABLE.map((row) => row.state)).size).toBe(19);
  });
});

describe('when something ends, the pet falls to whatever holds then', () => {
  const passing = [
    ['a drag', ['drag-start', 500, 'drag-end', 1500], 'drag 500, idle 1500'],
    ['a failure', ['task-fail', 10_000], 'error 4000, disappointed 6000'],
    ['a welcome', [['session-start', 2], 6000], 'welcome 6000'],
    ['a task', ['task-done', 6000], 'celebrate 6000'],
    ['a meal', ['feed', 1500], 'eat 1500'],
    ['a game', ['play', 1500], 'play 1500'],
  ];

  describe.each([
    ['ask', 'wait'],
    ['talk-start', 'talk'],
    ['turn-start', 'think'],
  ])('with %s before it', (event, state) => {
    it.each(passing)(`%s gives way to ${state}`, (_, steps, shown) => {
      expect(timeline(aPet(), event, ...steps, 1000)).toBe(`${shown}, ${state} 1000`);
    });
  });

  it('goes down the bursts one by one', () => {
    const steps = ['task-fail', 5000, 'session-start', 1000, 'task-done', 5500, 'feed', 4000];
    expect(timeline(aPet(), ...steps)).toBe(
      'error 4000, disappointed 6000, welcome 1000, celebrate 1000, eat 1000, joy 1600, idle 900',
    );
  });

  it('goes down from waking to walking one by one', () => {
    const everything = [follow, ['turn-start', 1], ['ask', 2], 'talk-start'];
    const oneByOne = [3500, ['turn-end', 2], 1000, 'talk-end', 4000, 'pet', 600, ['turn-cancel', 1], 2000];
    expect(timeline(aSleepingPet(), ...everything, ...oneByOne)).toBe(
      'wake 3000, wait 500, talk 1000, celebrate 3000, think 1600, joy 1000, walk 1000',
    );
  });

  it('falls straight to sleep if the sleep time has passed meanwhile', () => {
    expect(timeline(aPet({ desktopSleepMs: 2000 }), 'task-done', 7000)).toBe('celebrate 6000, sleep 1000');
  });
});

describe('a timer that is outranked keeps running', () => {
  it('shows for what is left of it', () => {
    expect(timeline(aPet(), 'task-done', 1000, 'drag-start', 2000, 'drag-end', 4000)).toBe(
      'celebrate 1000, drag 2000, idle 1500, celebrate 1500, idle 1000',
    );
  });

  it('never shows if it runs out first', () => {
    expect(timeline(aPet(), 'session-start', 'feed', 'pet', 7000)).toBe('welcome 6000, idle 1000');
  });

  it.each([
    ['stretch', 'talk 1000, stretch 600, idle 1000', 1600],
    ['look', 'talk 1000, look 1400, idle 1000', 2400],
  ])('even if it is only a %s', (fidget, shown, ms) => {
    const pet = aPet(RESTFUL);
    msUntilState(pet, fidget);
    expect(timeline(pet, 'talk-start', 1000, 'talk-end', ms)).toBe(shown);
  });
});
