import { CLOTHES_COLOURS } from '../common/clothes.ts';
import { cheeks, FACE_COLOURS, FACE_TURN, faceWith } from '../common/face.ts';
import { arms, type Reach, stance } from '../common/posing.ts';
import { alongArm, onArm, strand } from '../common/shaping.ts';
import type { MarkDesign, Pair, RigDesign, ShapeDesign, Triple } from '../design.ts';

const head: ShapeDesign = {
  bone: 'head',
  at: [0, 14, 0],
  radii: [21, 16.4, 16.5],
  turn: FACE_TURN,
  colour: 'shell',
  group: 'head',
  crisp: true,
  face: true,
  marks: cheeks([13.5, -7]),
};

const ANTENNA: readonly Pair[] = [
  [0, -1],
  [1.2, 5.5],
  [4.4, 10.6],
  [9.4, 13.6],
  [14.6, 13.6],
  [18.4, 11],
];

const antennae = strand(ANTENNA, 1.15).map(
  (piece, index): ShapeDesign => ({ ...piece, bone: 'crest', colour: index < 4 ? 'feeler' : 'gold', group: 'head*' }),
);

/** Each plate is laid over the one below, which leaves a curved seam between them. */
const plate = (y: number, width: number): MarkDesign[] => [
  { at: [0, y - 1], radii: [width, 3.6], colour: 'seam' },
  { at: [0, y], radii: [width + 0.3, 3.6], colour: 'cream' },
];

const trunk: ShapeDesign[] = [
  {
    bone: 'chest',
    at: [0, 2, 0],
    radii: [12.5, 13, 10.5],
    turn: [0, -10, 0],
    colour: 'shell',
    group: 'body',
    marks: [...plate(-6.5, 6), ...plate(-2.5, 7.8), ...plate(1.5, 8), ...plate(5.5, 7)],
  },
  { bone: 'leg', at: [0, -2, 0], radii: [3.2, 4.8, 3.2], colour: 'shell', group: 'body*' },
  { bone: 'shin', at: [0.5, -2, 1.5], radii: [4.8, 3.1, 5.6], colour: 'shell', group: 'foot' },
];

const claw = { colour: 'claw', group: 'claw', crisp: true } as const;

/** The big finger is part of the forearm, and the thumb hinges on the hand bone. Both hook inwards at the tip. */
const limbs: ShapeDesign[] = [
  { bone: 'arm', ...alongArm([5.5, 0, 0], [8, 2.7, 2.7]), colour: 'shell', group: 'arm' },
  { bone: 'fore', ...alongArm([2, 0, 0.5], [4.6, 2.8, 2.8]), colour: 'shell', group: 'arm' },
  { bone: 'fore', ...alongArm([10, -0.4, 3], [6.2, 6.6, 4.6]), ...claw },
  { bone: 'fore', ...alongArm([14.6, -3.9, 3], [7.2, 4, 3.8], -4), ...claw },
  { bone: 'fore', ...alongArm([20, -2.6, 3], [4.6, 2.3, 2.4], 40), ...claw },
  { bone: 'hand', ...alongArm([3.2, 1.4, 0], [5, 2.6, 2.8], 10), ...claw },
  { bone: 'hand', ...alongArm([7.4, 1, 0], [3, 1.6, 1.8], -35), ...claw },
];

function fanBlade(angle: number, at: Triple): ShapeDesign {
  return {
    bone: 'tailTip',
    at,
    radii: [6.4, 3.2, 2],
    turn: [0, 90, angle],
    colour: 'claw',
    group: `fan ${angle}`,
    crisp: true,
  };
}

const tail: ShapeDesign[] = [
  { bone: 'tail', at: [0, -2, -4], radii: [7, 6.5, 6.5], colour: 'shell', group: 'body' },
  { bone: 'tail', at: [0, -4, -10], radii: [5.6, 5.4, 5], colour: 'shell', group: 'tail 2', crisp: true },
  { bone: 'tail', at: [0, -4, -15], radii: [4.4, 4.4, 4.2], colour: 'shell', group: 'tail 3', crisp: true },
  fanBlade(58, [0, 5.2, -3.2]),
  fanBlade(20, [1, 2.2, -6.2]),
  fanBlade(-18, [0, -1.8, -5.8]),
];

export const AT_EASE: Reach = { upper: -38, fore: 48, open: 14 };

export const body: Omit<RigDesign, 'clips' | 'crumbs'> = {
  colours: {
    ...FACE_COLOURS,
    ...CLOTHES_COLOURS,
    shell: ['#c4353f', '#f05545', '#ff9270'],
    claw: ['#d03f3c', '#fa6848', '#ffb088'],
    feeler: ['#f05545', '#fa6848', '#fa6848'],
    cream: ['#f2c599', '#ffe6bd', '#fff3da'],
    seam: ['#cf8a68', '#e3a478', '#e3a478'],
    gold: ['#ffb648', '#ffd04a', '#ffd04a'],
    blush: ['#f58a8a', '#ffa59c', '#ffa59c'],
    iris: '#8f3b4c',
  },
  joints: {
    hips: [0, 13, 0],
    chest: [0, 4, 0],
    head: [0, 13, 0],
    crest: [4, 29, 0],
    tail: [2, 0, -5],
    tailTip: [0, -4, -17],
    arm: [9.5, 10, 3],
    fore: onArm(12),
    hand: onArm(11.5, 2.6, 3),
    leg: [6, -4, 0],
    shin: [0, -4, 0],
  },
  shapes: [head, ...antennae, ...trunk, ...limbs, ...tail],
  ...faceWith([9, 0], -7),
  rest: { ...stance(0), ...arms(AT_EASE), tail: [0, -82, 0] },
};
