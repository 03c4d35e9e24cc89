import { describe, expect, it } from 'vitest';
import { faceTowards } from '../pet/touch.ts';
import { aPet } from '../testing/pets.ts';
import { through } from '../testing/timeline.ts';
import { BEACON } from './beacon.ts';
import { beaconOf } from './beacon-of.ts';

const sender = { mode: 'CHAT', device: 4711, boot: 12, sequence: 345, steering: 6, preview: 'unknown' };
const beaconWith = (facts) => beaconOf({ ...aPet(), ...facts }, sender);
const beaconAfter = (...steps) => beaconOf(through(aPet(), ...steps), sender);

/** The number that stands on the wire for what the beacon holds under a key. */
function codeOf(beacon, key) {
  const [name, field] = Object.entries(BEACON.fields).find(([, field]) => field.key === key);
  return field.codes[beacon[name]];
}

describe('the beacon of a pet', () => {
  describe.each([
    [0, ['idle', 'walk', 'drag', 'think', 'working', 'error', 'disappointed']],
    [1, ['joy', 'celebrate', 'welcome', 'play', 'eat']],
    [2, ['sleep']],
    [3, ['talk']],
    [4, ['stretch', 'wake']],
    [5, ['look', 'wait']],
  ])('has s = %i', (s, states) => {
    it.each(states)('in %s, beside the exact state', (state) => {
      const beacon = beaconWith({ state });
      expect(codeOf(beacon, 's')).toBe(s);
      expect(beacon.state).toBe(state);
    });
  });

  it('counts twelve frames a second since the state began', () => {
    expect(beaconAfter(700, 'ask', 2500)).toMatchObject({ frame: 30, stateMs: 2500 });
  });

  it.each([
    [0, 'right', 1],
    [1, 'left', -1],
  ])('has d = %i when it faces %s', (d, _, direction) => {
    const beacon = beaconAfter((pet) => faceTowards(pet, direction));
    expect(codeOf(beacon, 'd')).toBe(d);
  });

  it('puts a new pet at 0.50, 0.80', () => {
    expect(beaconAfter()).toMatchObject({ x: 50, y: 80 });
  });

  it.each([
    [0, 0],
    [499, 0],
    [500, 1],
    [99_499, 99],
    [100_000, 100],
  ])('rounds the position %i to %i hundredths', (position, hundredths) => {
    expect(beaconWith({ x: position, y: position })).toMatchObject({ x: hundredths, y: hundredths });
  });

  it('has w = -1 and no temperature while there is no weather', () => {
    expect(codeOf(beaconAfter(), 'w')).toBe(-1);
    expect(beaconAfter().temperature).toBeUndefined();
  });

  it('tells of a pat that the state hides', () => {
    expect(beaconAfter('ask', 'pet', 600)).toMatchObject({ state: 'wait', heartsMs: 1000 });
  });

  it('counts down to the end of the next blink', () => {
    expect(beaconAfter().blinkMs - beaconAfter(1000).blinkMs).toBe(1000);
  });

  it('says who sent it', () => {
    expect(beaconAfter()).toMatchObject({ mode: 'CHAT', device: 4711, boot: 12, sequence: 345, steering: 6 });
  });
});
