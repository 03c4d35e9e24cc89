import { expect, test } from 'vitest';
import { roll } from '../pet/random.ts';
import { List } from '../runtime/list.ts';
import { copy } from '../runtime/value.ts';
import { MAX_LOADED } from '../spec/motions.ts';
import { decide, MAX_DECISIONS, replayDecisions } from './decisions.ts';
import { changeScene, newMotionScene, SCENE_ACTIONS, THE_PET } from './scene.ts';

const plain = ({ loaded, defaultMotion, choices }) => JSON.stringify([[...loaded], defaultMotion, [...choices]]);

test.each([
  [7, 400, 25],
  [MAX_LOADED, 4, 2000],
])('among %i motions, what is kept of any choices brings the desktop to the same scene', (motions, runs, steps) => {
  const random = { counter: 1 };
  const any = () => ({ action: SCENE_ACTIONS[roll(random, 0, 6)], motion: roll(random, 0, motions - 1) });
  for (let run = 0; run < runs; run++) {
    const desktop = newMotionScene();
    for (const { action, motion } of Array.from({ length: 40 }, any)) changeScene(desktop, action, motion, THE_PET);
    const [device, decisions] = [copy(desktop), new List(MAX_DECISIONS)];
    for (let step = 0; step < steps; step++) {
      decide(device, decisions, any());
      const told = copy(desktop);
      replayDecisions(told, decisions);
      expect(plain(told)).toBe(plain(device));
    }
    expect(decisions.isFull()).toBe(false);
  }
});
