import { div } from '../runtime/integer.ts';
import { List } from '../runtime/list.ts';
import { copy, overwrite, recordOf } from '../runtime/value.ts';
import { MAX_SESSIONS } from '../spec/limits.ts';
import type { Settings } from '../spec/settings.ts';
import { GROUND_EDGE, HABITS, type Pet, type Platform, TIMERS } from './pet.ts';
import { settle } from './settle.ts';

export function newPet(platform: Platform, settings: Settings, seed: number): Pet {
  const pet: Pet = {
    platform,
    settings: copy(settings),
    random: { counter: seed },
    row: 0,
    state: 'idle',
    stateMs: 0,
    formerState: 'idle',
    formerMs: 0,
    timerMs: recordOf(TIMERS, 0),
    habitMs: recordOf(HABITS, 0),
    quietMs: 0,
    sessions: new List(MAX_SESSIONS),
    dragged: false,
    talking: false,
    owesWake: false,
    led: false,
    occupied: false,
    watched: false,
    facing: 'right',
    x: div(GROUND_EDGE, 2),
    y: div(GROUND_EDGE * 4, 5),
    steerX: 0,
    steerY: 0,
  };
  settle(pet);
  return pet;
}

/** Applies new settings to a living pet. A burst that is open keeps its length. */
export function configure(pet: Pet, settings: Settings): void {
  if (settings.strollMinMs !== pet.settings.strollMinMs || settings.strollMaxMs !== pet.settings.strollMaxMs) {
    pet.habitMs.stroll = 0;
  }
  overwrite(pet.settings, settings);
  settle(pet);
}
