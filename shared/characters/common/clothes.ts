// What the pet wears in each weather, cut to a character's measure. A rig that wears it needs `CLOTHES_COLOURS`.
import type { MarkDesign, ShapeDesign, Triple } from '../design.ts';
import { PALETTE } from './stamps/inked.ts';

/** The colours of the stamps in wardrobe.ts, so that rigs and sprites dress alike. */
export const CLOTHES_COLOURS = {
  lens: PALETTE.k,
  glare: PALETTE.s,
  yellow: [PALETTE.Y, PALETTE.y, PALETTE.y],
  orange: [PALETTE.O, PALETTE.o, PALETTE.o],
  wool: [PALETTE.E, PALETTE.e, PALETTE.e],
  fleece: [PALETTE.W, PALETTE.w, PALETTE.w],
  rib: [PALETTE.s, PALETTE.W, PALETTE.W],
} as const;

/** The ellipsoid that a garment makes round the body. */
interface Fit {
  at: Triple;
  radii: Triple;
}

/** Evenly spaced places, with 0 in the middle. */
function spaced(count: number, gap: number): number[] {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * gap);
}

/** Pushed up on the forehead, with the bridge at this place, so that the eyes still show. */
export function sunglasses([x, y, z]: Triple): ShapeDesign[] {
  const frame = { bone: 'head', colour: 'yellow', group: 'sunglasses', crisp: true } as const;
  const marks: MarkDesign[] = [
    { at: [0, 0.9], radii: [6.2, 4.9], top: 0.4, colour: 'lens' },
    { at: [-2, 0.4], radii: [3, 0.7], tilt: 50, colour: 'white' },
    { at: [1.2, -0.2], radii: [2.4, 0.6], tilt: 50, colour: 'glare' },
  ];
  return [
    ...[-8.4, 8.4].map((side): ShapeDesign => ({ ...frame, at: [x + side, y, z], radii: [7.6, 5.3, 2], marks })),
    { ...frame, at: [x, y + 3.4, z], radii: [17, 1.7, 2] },
  ];
}

/** A knitted crown with a bobble, above a ribbed cuff that is tipped back from the eyes. */
export function woollyHat({ at: [x, y, z], radii: [width, height, depth] }: Fit): ShapeDesign[] {
  const hat = { bone: 'head', turn: [-14, 0, 0], crisp: true } as const;
  const stitches = spaced(5, 5.5).map(
    (across): MarkDesign => ({ at: [across, 5], radii: [1.2, 1.2], colour: 'fleece' }),
  );
  const ribs = spaced(9, 4).map((across): MarkDesign => ({ at: [across, 0], radii: [0.55, 9], colour: 'rib' }));
  return [
    { ...hat, at: [x, y, z], radii: [width, height, depth], colour: 'fleece', group: 'cuff', marks: ribs },
    {
      ...hat,
      at: [x, y + 3, z - 1],
      radii: [width - 3.5, 10.5, depth - 3.5],
      colour: 'wool',
      group: 'hat',
      marks: stitches,
    },
    { ...hat, at: [x, y + 15, z - 1], radii: [4, 3.8, 4], colour: 'fleece', group: 'bobble' },
  ];
}

/** A striped loop round the neck, and an end that hangs with its middle at this place. */
export function scarf(loop: Fit, end: Triple): ShapeDesign[] {
  const knit = { bone: 'chest', colour: 'yellow', crisp: true } as const;
  const stripes = spaced(5, 8).map((x): MarkDesign => ({ at: [x, 0], radii: [1.7, 12], colour: 'orange' }));
  const bands = spaced(3, 5).map((y): MarkDesign => ({ at: [0, y], radii: [9, 1.1], colour: 'orange' }));
  return [
    { ...knit, ...loop, group: 'scarf', marks: stripes },
    { ...knit, at: end, radii: [4, 8, 2], turn: [0, 0, 14], group: 'scarf end', marks: bands },
  ];
}
