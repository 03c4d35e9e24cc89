import { beforeEach, expect, it } from 'vitest';
import { defaults } from '../../../shared/runtime/schema.ts';
import { SETTINGS } from '../../../shared/spec/settings.ts';
import { sceneWith } from '../../dev/testing/scenes.ts';
import { PetSource } from '../../pet/source/pet-source.ts';
import { Director } from './director.ts';
import { SCENE_REQUEST } from './scene-schema.ts';
import { USUAL_TUNING } from './scene-state.ts';

const AUTODANCE = 2;

let source, director, waltz, tango;

/** Takes orders, and milliseconds to let pass. Returns the pet's state and each character's time. */
function after(...steps) {
  for (const step of steps) {
    if (typeof step !== 'number') director.obey(SCENE_REQUEST.parse(step));
    for (let leftMs = Number(step); leftMs > 0; leftMs -= 100) {
      source.advance(100, 0.5);
      director.advance(100);
    }
  }
  return [source.own.state, ...director.view().playheads.map(({ atMs }) => atMs)];
}

// Two characters, with a waltz of 2 s, a tango of 4 s and autodance loaded.
beforeEach(() => {
  const { stored, files } = sceneWith('waltz', 'tango');
  [waltz, tango] = files;
  source = new PetSource(defaults(SETTINGS), 1);
  director = new Director(stored, source);
  after(...[...files, AUTODANCE].map((motion) => ({ do: 'load', motion })), { do: 'addCharacter', id: 'whale' });
});

it('performs a chosen motion once through, and then loops it while idle', () => {
  expect(after({ do: 'use', motion: waltz }, 1900)).toEqual(['perform', 1900, 1900]);
  expect(after(600)).toEqual(['idle', 500, 2500]);
  expect(director.act).toMatchObject({ motion: waltz, atMs: 500 });
});

it('performs a new default only if the pet follows it, and never for another character’s choice', () => {
  expect(after({ do: 'use', motion: tango, character: 1 })[0]).toBe('idle');
  expect(after({ do: 'default', motion: waltz })[0]).toBe('perform');
  expect(after({ do: 'use', motion: waltz }, 2000, { do: 'default', motion: tango })[0]).toBe('idle');
});

it('stops performing at a pause, at none, and when the motion is unloaded', () => {
  after({ do: 'default', motion: tango });
  for (const order of [
    { do: 'pause', motion: waltz },
    { do: 'use', motion: 0 },
    { do: 'unload', motion: waltz },
  ])
    expect(after({ do: 'use', motion: waltz }, 500, order, 100)[0]).toBe('idle');
});

it('performs to the end of the pass after a seek, a change of speed or a play', () => {
  expect(after({ do: 'seek', motion: tango, atMs: 3000 }, 900).slice(0, 2)).toEqual(['perform', 3900]);
  expect(after(1100).slice(0, 2)).toEqual(['idle', 1000]);
  after({ do: 'play', motion: tango }, { do: 'tune', motion: tango, tuning: { ...USUAL_TUNING, speed: 200 } });
  expect([after(1400)[0], after(100)[0]]).toEqual(['perform', 'idle']);
});

it('keeps characters in step while they share a motion’s settings, and lets a pinned one go its own way', () => {
  expect(after({ do: 'default', motion: tango }, 700, { do: 'addCharacter', id: 'lobster' }, 300).slice(1)).toEqual([
    1000, 1000, 1000,
  ]);
  after({ do: 'pin', motion: tango, character: 1 }, { do: 'pause', motion: tango, character: 1 });
  expect(after(500).slice(1)).toEqual([1500, 1000, 1500]);
  expect(after({ do: 'removeCharacter', character: 1 }).slice(1)).toEqual([1500, 1500]);
});

it('lets a character join a shared dance where it is, paused or not, and restarts one that it has alone', () => {
  const use = (character) => ({ do: 'use', motion: tango, character });
  expect(after(use(0), 700, { do: 'pause', motion: tango }, use(1), 500).slice(1)).toEqual([700, 700]);
  expect(after({ do: 'play', motion: tango }, { do: 'follow', character: 1 }, 300, use(1)).slice(1)).toEqual([
    1000, 1000,
  ]);
  expect(after({ do: 'follow', character: 1 }, use(0))[1]).toBe(0);
});

it('keeps each character’s key while others come and go', () => {
  after({ do: 'addCharacter', id: 'lobster' }, { do: 'addCharacter', id: 'whale' }, { do: 'sendOff', id: 'whale' });
  after({ do: 'addCharacter', id: 'whale' });
  expect(director.view().keys).toEqual([0, 2, 4]);
});

it('puts autodance on the music’s beat, and back on its own when the page falls silent', () => {
  after({ do: 'use', motion: AUTODANCE }, 300, { do: 'music', beat: { bpm: 90, beats: 2 } });
  expect(after(2000)[1]).toBe(2500);
  const [, atMs] = after(3000);
  expect(after(1000)[1]).toBe(atMs + 1000);
});

it('stays awake and in place while a page keeps watching', () => {
  after({ do: 'use', motion: waltz }, 2000);
  const states = Array.from({ length: 50 }, () => after({ do: 'watch' }, 2000)[0]);
  expect([new Set(states), source.own.x]).toEqual([new Set(['idle']), 50_000]);
  expect(after(64_000)[0]).toBe('sleep');
});

it('has a new act for each frame of a motion, and none while nothing plays', () => {
  const isNewAfter = (ms) => {
    const { act } = director;
    director.advance(ms);
    return director.act !== act;
  };
  expect(isNewAfter(1000)).toBe(false);
  after({ do: 'use', motion: waltz });
  expect([30, 19, 1, 50].map(isNewAfter)).toEqual([false, false, true, true]);
});
