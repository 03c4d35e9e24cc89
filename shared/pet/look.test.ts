import { describe, expect, it } from 'vitest';
import { aPet, aSleepingPet } from '../testing/pets.ts';
import { through } from '../testing/timeline.ts';
import { lookOf, NO_FRAME } from './look.ts';
import { faceTowards } from './touch.ts';

const lookAfter = (...steps) => lookOf(through(aPet(), ...steps));

describe('a touch whose state is outranked', () => {
  it.each([
    ['think', 'turn-start'],
    ['wait', 'ask'],
    ['talk', 'talk-start'],
    ['error', 'task-fail'],
    ['drag', 'drag-start'],
  ])('shows a pat at once, as hearts over %s', (state, event) => {
    expect(lookAfter(event, 'pet')).toMatchObject({ state, heartsFrame: 0, crumbsFrame: NO_FRAME });
  });

  it('shows a pat at once, as hearts over wake', () => {
    expect(lookOf(through(aSleepingPet(), 'pet'))).toMatchObject({ state: 'wake', heartsFrame: 0 });
  });

  it.each([
    ['a meal at once, as crumbs', ['feed'], NO_FRAME, 0],
    ['a game at once, as hearts', ['play'], 0, NO_FRAME],
    ['only the game that follows a meal', ['feed', 'play'], 0, NO_FRAME],
    ['only the meal that follows a game', ['play', 'feed'], NO_FRAME, 0],
  ])('shows %s', (_, touches, heartsFrame, crumbsFrame) => {
    expect(lookAfter('task-fail', ...touches)).toMatchObject({ state: 'error', heartsFrame, crumbsFrame });
  });

  it.each([
    ['pet', 1600, 'heartsFrame', 19],
    ['play', 1500, 'heartsFrame', 17],
    ['feed', 1500, 'crumbsFrame', 17],
  ])('shows %s for %i ms', (event, ms, overlay, lastFrame) => {
    expect(lookAfter('task-fail', event, ms - 1)[overlay]).toBe(lastFrame);
    expect(lookAfter('task-fail', event, ms)[overlay]).toBe(NO_FRAME);
  });

  it('needs no hearts for a game that is seen', () => {
    expect(lookAfter('play')).toMatchObject({ state: 'play', heartsFrame: NO_FRAME });
  });
});

describe('the picture', () => {
  it.each([
    [0, 0],
    [83, 0],
    [84, 1],
    [1000, 12],
    [60_000, 720],
  ])('after %i ms in a state is at frame %i', (ms, frame) => {
    expect(lookAfter(500, 'ask', ms).frame).toBe(frame);
  });

  it('remembers where the state before left off', () => {
    expect(lookAfter('turn-start', 2000, 'ask', 500)).toMatchObject({
      state: 'wait',
      frame: 6,
      formerState: 'think',
      formerFrame: 24,
    });
  });

  it('plays on when one row hands over to another with the same state', () => {
    expect(lookAfter('turn-start', 'task-done', 5000, 'turn-end', 2000)).toMatchObject({
      state: 'celebrate',
      frame: 84,
    });
  });

  it('faces as the pet does', () => {
    expect(lookAfter((pet) => faceTowards(pet, -1)).facing).toBe('left');
    expect(lookAfter((pet) => faceTowards(pet, 1)).facing).toBe('right');
  });
});
