import { describe, expect, it } from 'vitest';
import { aPet, aSleepingPet, manyPets } from '../testing/pets.ts';
import { msOfNext, msUntilState, through, timeline } from '../testing/timeline.ts';
import { faceTowards, setLed, steer } from './touch.ts';

const follow = (pet) => setLed(pet, true);
const arrive = (pet) => setLed(pet, false);
const hold = (x, y) => (pet) => steer(pet, x, y);
const letGo = hold(0, 0);
const setOff = (pet) => msUntilState(pet, 'walk');

describe('a stroll', () => {
  it('goes either way, facing forwards, at 8% of the ground a second', () => {
    const places = manyPets(20).map((pet) => {
      const { facing, x, y } = through(pet, setOff, 1000);
      return `${facing} ${x} ${y}`;
    });
    expect(new Set(places)).toEqual(new Set(['left 42000 80000', 'right 58000 80000']));
  });

  it.each([
    [20_000, 'right'],
    [80_000, 'left'],
  ])('from %i goes %s, away from the edge', (x, facing) => {
    const facings = manyPets(20).map((pet) => through(Object.assign(pet, { x }), setOff).facing);
    expect(new Set(facings)).toEqual(new Set([facing]));
  });

  it('stands still while it is outranked', () => {
    expect(through(aPet(), setOff, 'pet', 1600)).toMatchObject({ state: 'walk', x: 50_000 });
  });

  it('leaves the pet facing the way that it went', () => {
    const pet = through(aPet(), setOff);
    const { facing } = pet;
    msOfNext(pet, 'walk');
    expect(pet.facing).toBe(facing);
  });
});

describe('following the pointer', () => {
  it('counts as touch, from start to finish', () => {
    const pet = aPet();
    expect(timeline(pet, follow, 600_000, arrive)).toBe('walk 600000');
    expect(msUntilState(pet, 'sleep')).toBe(60_000);
  });

  it.each([
    ['wakes the pet first', aSleepingPet(), [follow, 4000], 'wake 3000, walk 1000'],
    ['does not wake the pet by not happening', aSleepingPet(), [arrive, 1000], 'sleep 1000'],
    ['ends a stroll', aPet(), [setOff, follow, 100, arrive, 1], 'walk 100, idle 1'],
    ['gives way to thinking', aPet(), [follow, 100, 'turn-start', 100], 'walk 100, think 100'],
  ])('%s', (_, pet, steps, shown) => {
    expect(timeline(pet, ...steps)).toBe(shown);
  });
});

describe('the arrow keys', () => {
  it('make the pet walk while they are held', () => {
    expect(timeline(aPet(), hold(1, 0), 300, hold(0, -1), 200, letGo, 100)).toBe('walk 500, idle 100');
  });

  it.each([
    ['left', -1, 0, { x: 40_000, y: 80_000, facing: 'left' }],
    ['right', 1, 0, { x: 60_000, y: 80_000, facing: 'right' }],
    ['up', 0, -1, { x: 50_000, y: 70_000 }],
    ['down', 0, 1, { x: 50_000, y: 90_000 }],
    ['up and left', -1, -1, { x: 40_000, y: 70_000, facing: 'left' }],
  ])('move it %s by half the ground a second', (_, x, y, place) => {
    expect(through(aPet(), hold(x, y), 200, letGo, 1000)).toMatchObject(place);
  });

  it('stop it at the edges', () => {
    expect(through(aPet(), hold(-1, -1), 5000)).toMatchObject({ x: 0, y: 0 });
    expect(through(aPet(), hold(1, 1), 5000)).toMatchObject({ x: 100_000, y: 100_000 });
  });

  it('move it even while walking is outranked', () => {
    expect(through(aPet(), 'turn-start', hold(-1, 0), 200)).toMatchObject({ state: 'think', x: 40_000 });
  });
});

describe('facing', () => {
  const move = (x) => (pet) => faceTowards(pet, x);

  it('follows a drag', () => {
    const pet = through(aPet(), 'drag-start');
    expect(through(pet, move(-12)).facing).toBe('left');
    expect(through(pet, move(1)).facing).toBe('right');
  });

  it.each([
    ['left', -1],
    ['right', 1],
  ])('stays %s when the pet moves straight up or down', (facing, x) => {
    expect(through(aPet(), move(x), move(0), hold(0, 1), 100).facing).toBe(facing);
  });

  it.each(['pet', 'feed', 'play', 'session-start', 'task-done', 'task-fail'])('is kept through %s', (event) => {
    expect(through(aPet(), move(-1), event, 9999).facing).toBe('left');
  });
});
