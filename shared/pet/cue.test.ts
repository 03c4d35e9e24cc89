import { describe, expect, it } from 'vitest';
import { aPet } from '../testing/pets.ts';
import { through, timeline } from '../testing/timeline.ts';
import { cue } from './cue.ts';

const told = (facts) => (pet) => cue(pet, { occupied: false, watched: false, ...facts });

describe('perform', () => {
  it('runs once through, over a running session', () => {
    expect(timeline(aPet(), 'turn-start', told({ performMs: 3000 }), 4000)).toBe('perform 3000, think 1000');
  });

  it('gives way to a waiting session while its clock runs on', () => {
    const steps = ['turn-start', told({ performMs: 3000 }), 500, 'ask', 2000, 'answer', 1000];
    expect(timeline(aPet(), ...steps)).toBe('perform 500, wait 2000, perform 500, think 500');
  });

  it('outlasts the sleep time', () => {
    expect(timeline(aPet(), told({ performMs: 90_000 }), 91_000)).toBe('perform 90000, sleep 1000');
  });

  it('wakes a sleeping pet', () => {
    expect(timeline(through(aPet(), 100_000), told({ performMs: 5000 }), 6000)).toBe(
      'wake 3000, perform 2000, idle 1000',
    );
  });

  it('ends when told to', () => {
    expect(timeline(aPet(), told({ performMs: 3000 }), 1000, told({ performMs: 0 }), 1000)).toBe(
      'perform 1000, idle 1000',
    );
  });
});

it('holds strolls and fidgets off while the slot is occupied, but not sleep', () => {
  expect(timeline(aPet(), told({ occupied: true }), 61_000)).toBe('idle 60000, sleep 1000');
});

it('holds sleep off while the pet is watched, and counts from the end of that', () => {
  const steps = [told({ occupied: true, watched: true }), 600_000, told({ occupied: true }), 61_000];
  expect(timeline(aPet(), ...steps)).toBe('idle 660000, sleep 1000');
});
