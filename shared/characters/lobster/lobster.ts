import { EYES, MOUTHS } from '../../motion/pose.ts';
import { STATES } from '../../spec/states.ts';
import { recordFrom } from '../bake/units.ts';
import type { RigDesign } from '../design.ts';

export const lobster: RigDesign = {
  colours: {
    red: ['#b8323f', '#ee5246', '#ff8a68'],
    cream: ['#e8b48c', '#ffe0b5', '#fff3da'],
    ink: '#2a1626',
    white: '#ffffff',
  },
  joints: {
    hips: [0, 14, 0],
    chest: [0, 4, 0],
    head: [0, 13, 0],
    tail: [0, 1, -7],
    crest: [5, 28, 0],
    arm: [10, 9, 1],
    fore: [5, -4, 0],
    leg: [5.5, -3, 0],
    shin: [0, -5, 0],
  },
  shapes: [
    { bone: 'head', at: [0, 14, 0], radii: [20, 16, 16.5], colour: 'red', group: 'head', face: true },
    {
      bone: 'chest',
      at: [0, 3, 0],
      radii: [11.5, 12.5, 10],
      colour: 'red',
      group: 'body',
      marks: [{ at: [0, -1], radii: [7, 9], colour: 'cream' }],
    },
    { bone: 'arm', at: [2.5, -2, 0], radii: [5, 3, 3], turn: [0, 0, -38], colour: 'red', group: 'arm' },
    {
      bone: 'fore',
      at: [6.2, -7.4, 0],
      radii: [8.8, 4.8, 5],
      turn: [0, 0, -58],
      colour: 'red',
      group: 'claw',
      crisp: true,
    },
    {
      bone: 'fore',
      at: [9.2, -0.8, 0],
      radii: [6.2, 3, 3.4],
      turn: [0, 0, -8],
      colour: 'red',
      group: 'claw',
      crisp: true,
    },
    { bone: 'leg', at: [0, -2.5, 0], radii: [3.6, 4.5, 3.6], colour: 'red', group: 'body*' },
    { bone: 'shin', at: [0, -3, 1.5], radii: [4.4, 3.2, 5.6], colour: 'red', group: 'foot' },
    { bone: 'crest', at: [2, 5, 0], radii: [1.2, 7, 1.2], turn: [0, 0, -20], colour: 'red', group: 'head*' },
  ],
  eyes: recordFrom(
    EYES,
    () =>
      [
        { at: [9, -1], radii: [3.1, 4.2], colour: 'ink', mirror: true },
        { at: [8, 1], radii: [1, 1], colour: 'white', mirror: true },
      ] as const,
  ),
  mouths: recordFrom(MOUTHS, () => [{ at: [0, -6], radii: [3, 2], hole: [0, 0.6, 1.1], colour: 'ink' }] as const),
  clips: recordFrom(
    STATES,
    () => ({ frames: 12, keys: { 0: {}, 6: { head: [10, 30, 15], armL: [0, -70, 0], height: 0.9 } } }) as const,
  ),
  crumbs: [],
};
