import { describe, expect, it } from 'vitest';
import { copy } from '../runtime/value.ts';
import { aPet } from '../testing/pets.ts';
import { through, timeline } from '../testing/timeline.ts';
import { applyEvent } from './apply-event.ts';

const from = (count, event) => Array.from({ length: count }, (_, index) => [event, index + 1]);

describe('several sessions', () => {
  it('think until the last one stops running', () => {
    const pet = through(aPet(), ...from(2, 'turn-start'));
    expect(timeline(pet, ['turn-cancel', 1], 1000, ['turn-cancel', 2], 500)).toBe('think 1000, idle 500');
  });

  it('wait until the last one is answered', () => {
    const pet = through(aPet(), ...from(2, 'ask'));
    expect(timeline(pet, ['answer', 2], 1000, ['answer', 1], 500)).toBe('wait 1000, think 500');
  });

  it('celebrate one turn while another runs on', () => {
    const pet = through(aPet(), ...from(2, 'turn-start'));
    expect(timeline(pet, ['turn-end', 2], 5000)).toBe('celebrate 4000, think 1000');
  });

  it.each(['turn-end', 'turn-cancel', 'session-end'])('are not disturbed by a %s from an idle one', (event) => {
    expect(timeline(aPet(), ['turn-start', 1], [event, 2], 1000)).toBe('think 1000');
  });
});

describe('the limit of 128 sessions', () => {
  const aFullPet = () => through(aPet(), ...from(128, 'turn-start'), 1000);

  it('lets the 128th in', () => {
    const pet = through(aPet(), ...from(127, 'turn-start'));
    expect(applyEvent(pet, 'ask', 128)).toBe(true);
    expect(pet.state).toBe('wait');
  });

  it.each(['turn-start', 'ask', 'answer', 'task-done'])('refuses %s from a 129th, and changes nothing', (event) => {
    const pet = aFullPet();
    const before = copy(pet);
    expect(applyEvent(pet, event, 129)).toBe(false);
    expect(pet).toEqual(before);
  });

  it.each([
    ['session-start', 'welcome'],
    ['turn-fail', 'error'],
    ['turn-end', 'think'],
    ['session-end', 'think'],
    ['feed', 'eat'],
  ])('accepts %s from a 129th, which takes no room', (event, state) => {
    const pet = aFullPet();
    expect(applyEvent(pet, event, 129)).toBe(true);
    expect(pet.state).toBe(state);
  });

  it('still hears the sessions that it knows', () => {
    expect(through(aFullPet(), ['ask', 128]).state).toBe('wait');
  });

  it.each(['turn-end', 'turn-cancel', 'turn-fail', 'session-end'])('has room again after a %s', (event) => {
    expect(applyEvent(through(aFullPet(), [event, 64]), 'turn-start', 129)).toBe(true);
  });

  it('has room again once finished tasks have been celebrated', () => {
    const pet = through(aPet(), ...from(128, 'task-done'));
    expect(applyEvent(through(pet, 5999), 'turn-start', 129)).toBe(false);
    expect(applyEvent(through(pet, 1), 'turn-start', 129)).toBe(true);
  });

  it('does not count idle sessions', () => {
    expect(applyEvent(through(aPet(), ...from(500, 'session-start')), 'turn-start', 501)).toBe(true);
  });
});
