import { CLOTHES_COLOURS } from '../common/clothes.ts';
import { cheeks, FACE_COLOURS, FACE_TURN, faceWith, onFace } from '../common/face.ts';
import { arms, type Reach, stance } from '../common/posing.ts';
import { alongArm, onArm } from '../common/shaping.ts';
import type { MarkDesign, RigDesign, ShapeDesign } from '../design.ts';

const pleat = (x: number): MarkDesign => ({ at: [x, -5], radii: [0.6, 8.5 - Math.abs(x) / 3], colour: 'pleat' });

/** Head and trunk are one group, so there is no neck, and the pale jaw runs on into the belly. */
const trunk: ShapeDesign[] = [
  {
    bone: 'head',
    at: [0, 14, 0],
    radii: [24, 20, 19],
    turn: FACE_TURN,
    colour: 'skin',
    group: 'body',
    face: true,
    marks: [
      ...onFace([{ at: [0, -16], radii: [23, 12.4], colour: 'foam' }]),
      ...cheeks([16, -6]),
      { at: [12, 13], radii: [1.5, 1.1], colour: 'freckle' },
      { at: [16, 10], radii: [1.1, 1.1], colour: 'freckle' },
    ],
  },
  {
    bone: 'chest',
    at: [0, 5, 0],
    radii: [19.5, 18, 15.5],
    turn: FACE_TURN,
    colour: 'skin',
    group: 'body',
    marks: onFace([{ at: [0, 0], radii: [14.5, 16.5], colour: 'foam' }, ...[-7.5, -2.5, 2.5, 7.5].map(pleat)]),
  },
  { bone: 'shin', at: [0.5, -2.2, 3], radii: [5.4, 3.1, 6], colour: 'skin', group: 'foot', crisp: true },
];

const flipper = { colour: 'fin', group: 'flipper', crisp: true } as const;

const flippers: ShapeDesign[] = [
  { bone: 'arm', ...alongArm([3, 0, 0], [5.6, 4.2, 3]), ...flipper },
  { bone: 'fore', ...alongArm([4, 0, 2], [8, 5.2, 2.6]), ...flipper },
  { bone: 'hand', ...alongArm([1.5, 0.3, 0], [6.4, 3.6, 2.2], 6), ...flipper },
];

const fluke = { bone: 'tailTip', colour: 'deep', group: 'tail' } as const;

const tail: ShapeDesign[] = [
  { bone: 'tail', at: [0, -1, -11], radii: [8, 7.5, 14], colour: 'deep', group: 'tail' },
  { bone: 'tail', at: [0, 0, -23], radii: [5, 5.2, 9], turn: [35, 0, 0], colour: 'deep', group: 'tail' },
  { ...fluke, at: [0, 3, -1], radii: [3, 7, 3.2], turn: [-18, 0, 0] },
  { ...fluke, at: [0, 14, 0.4], radii: [2.2, 3.7, 7], turn: [-62, 0, 0] },
  { ...fluke, at: [0, 10, -7.4], radii: [2.2, 3.7, 6.6], turn: [16, 0, 0] },
];

const water = { bone: 'crest', colour: 'water', group: 'spout*' } as const;

/** Each crest bone carries half of the fountain, so it parts and sways as they lag. */
const spout: ShapeDesign[] = [
  { ...water, at: [0.7, 4, 0], radii: [1.5, 6, 1.5], turn: [0, 0, -8] },
  { ...water, at: [3.6, 10, 0], radii: [4, 2.2, 2], turn: [0, 0, 35] },
  { ...water, at: [7.6, 10, 0], radii: [3.5, 2.7, 2.4], turn: [0, 0, -42] },
  { ...water, at: [12, 4.6, 0], radii: [1.4, 1.8, 1.4], turn: [0, 0, 15] },
];

export const AT_EASE: Reach = { upper: -58, fore: -68, open: 10 };

export const body: Omit<RigDesign, 'clips' | 'crumbs'> = {
  colours: {
    ...FACE_COLOURS,
    ...CLOTHES_COLOURS,
    skin: ['#3c66c0', '#5596ee', '#9ccdfc'],
    deep: ['#3557ac', '#4680dc', '#7fb6f6'],
    fin: ['#4a7cd6', '#6cadf6', '#b4dcff'],
    foam: ['#cfe0f5', '#f2f9ff', '#ffffff'],
    pleat: ['#9db8e0', '#b9d2f0', '#b9d2f0'],
    water: ['#62cdee', '#9aebff', '#ffffff'],
    freckle: '#9ccdfc',
    blush: '#ffa3b4',
    iris: '#35509c',
  },
  joints: {
    root: [-3.4, 0, 0],
    hips: [0, 13, 0],
    chest: [0, 4, 0],
    head: [0, 9, 0],
    crest: [0, 33, 0],
    tail: [0, 0, -5],
    tailTip: [0, 3, -29],
    arm: [18, 9.5, 9.5],
    fore: onArm(5.5),
    hand: onArm(7, 0, 2),
    leg: [8, -4, 1],
    shin: [0, -4, 0],
  },
  shapes: [...trunk, ...flippers, ...tail, ...spout],
  ...faceWith([11, 1], -7),
  rest: { ...stance(0), ...arms(AT_EASE), tail: [0, -102, 0] },
};
