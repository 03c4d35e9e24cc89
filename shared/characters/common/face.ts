// Expressions. A rig that wears them needs the colours of `FACE_COLOURS`, an `iris` and a `blush`.
import { EYES, type Eyes, MOUTHS } from '../../rig/pose.ts';
import { recordFrom } from '../bake/units.ts';
import type { MarkDesign, Pair, RigDesign, Triple } from '../design.ts';

export const INK = '#2a1626';

export const FACE_COLOURS = { ink: INK, white: '#ffffff', tongue: '#ff8f9c', tear: '#8fe0ff' } as const;

/** One eye, about its own middle. `out` is 1 or -1: the way to the nearer side of the head. */
type Eye = (out: number) => MarkDesign[];

const oval = (colour: string, at: Pair, radii: Pair, rest?: Partial<MarkDesign>): MarkDesign => ({
  colour,
  at,
  radii,
  ...rest,
});

/** Glints stay on the side of the light in both eyes. */
const glint = (x: number, y: number): MarkDesign => oval('white', [x, y], [1.2, 1.2]);
const stroke = (at: Pair, length: number, tilt: number): MarkDesign => oval('ink', at, [length, 1.15], { tilt });

/** The lower half of a ring: a cup, or with a tilt of 180 an arch. */
const cup = (at: Pair, radii: Pair, hole: number, tilt = 0): MarkDesign =>
  oval('ink', at, radii, { hole: [0, 0.1, hole], top: 0.05, tilt });

const eyeball = (lid?: Partial<MarkDesign>): MarkDesign[] => [
  oval('ink', [0, 0], [3.95, 4.95], lid),
  oval('iris', [0, -2.9], [2.3, 1.05]),
];

const white = (x: number, y: number, pupil: Pair): MarkDesign[] => [
  oval('ink', [0, 0], [5, 5.9]),
  oval('white', [0, 0], [3.8, 4.7]),
  oval('ink', [x, y], pupil),
];

const open: Eye = () => [...eyeball(), oval('white', [-1.5, 1.5], [1.6, 1.6])];
const happy: Eye = () => [cup([0, -1], [4.3, 4.4], 0.54, 180)];

const EYE: Record<Eyes, Eye> = {
  open,
  shut: () => [cup([0, 0], [4.3, 3.4], 0.56)],
  happy,
  wide: () => white(0, 0, [2, 2.9]),
  sad: (out) => [...eyeball({ top: 0.55, tilt: -26 * out }), oval('tear', [0, -4.2], [3.8, 1.1]), glint(-1, 0)],
  half: () => [...eyeball({ top: 0.1 }), oval('ink', [0, 0.5], [4.6, 0.8])],
  up: () => [...white(-0.6, 1.7, [3.2, 3.7]), glint(-1, 3)],
  aside: () => [...white(-1.3, 0, [2.9, 3.6]), glint(-2, 1)],
  keen: (out) => [...eyeball({ top: 0.62, tilt: 14 * out }), glint(-1, 0)],
  squeezed: (out) => [stroke([0, 1.5], 4.3, 26 * out), stroke([0, -1.5], 4.3, -26 * out)],
  crossed: () => [stroke([0, 0.5], 5.2, 45), stroke([0, 0.5], 5.2, -45)],
  winkLeft: (out) => (out > 0 ? happy(out) : open(out)),
  winkRight: (out) => (out > 0 ? open(out) : happy(out)),
};

const MOUTH: RigDesign['mouths'] = {
  smile: [cup([0, 0.9], [3.4, 3.1], 0.62)],
  grin: [oval('ink', [0, 1], [4.5, 6], { top: 0 }), oval('tongue', [0, -2.6], [2.3, 1.2])],
  open: [oval('ink', [0, -1], [3.3, 4]), oval('tongue', [0, -2.8], [2, 1.2])],
  round: [oval('ink', [0, -1], [2, 2.1])],
  flat: [oval('ink', [0, -0.5], [2.9, 0.75])],
  frown: [cup([0, -2.3], [3.3, 2.6], 0.68, 180)],
  wobbly: [
    oval('ink', [0, -1.5], [4.6, 2.2]),
    ...[-2.6, 2.6].map((x) => oval('ink', [x, -2], [2.2, 2.2])),
    oval('white', [0, -1.5], [3.4, 0.7]),
  ],
};

/** The features sit this far to the left, so a head that is square to the viewer still faces left. */
const FACE_SHIFT = -2;

/** Cancels the tip of the view for the shape that has the face, so that its marks fall on whole pixels. */
export const FACE_TURN: Triple = [-6, 0, 0];

/** Moves marks that are written about the middle of a face, or about one of its features, into place. */
export function onFace(marks: readonly MarkDesign[], [x, y]: Pair = [0, 0]): MarkDesign[] {
  return marks.map((mark) => ({ ...mark, at: [mark.at[0] + x + FACE_SHIFT, mark.at[1] + y] }));
}

export function cheeks([x, y]: Pair): MarkDesign[] {
  return onFace([-x, x].map((side) => oval('blush', [side, y], [3, 1.9])));
}

/** Every expression, for a face with its left eye and its mouth at these places. */
export function faceWith([eyeX, eyeY]: Pair, mouthY: number): Pick<RigDesign, 'eyes' | 'mouths'> {
  return {
    eyes: recordFrom(EYES, (eyes) => [-1, 1].flatMap((out) => onFace(EYE[eyes](out), [out * eyeX, eyeY]))),
    mouths: recordFrom(MOUTHS, (mouth) => onFace(MOUTH[mouth], [0, mouthY])),
  };
}
