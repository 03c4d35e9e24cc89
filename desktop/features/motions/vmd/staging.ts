// Stands a pet on the floor, and scales its travel to keep it inside its square.
import { FLOOR_PIXELS, lensFor } from '../../../../shared/draw/project.ts';
import { clamp, ONE, PIXEL } from '../../../../shared/maths/fixed.ts';
import type { Pose } from '../../../../shared/rig/pose.ts';
import { PET_SIZE } from '../../../../shared/spec/screen.ts';
import { JOINTS } from './build.ts';
import { ANKLE_HEIGHT, type Dancer, HIP_HEIGHT } from './dancer.ts';
import type { Outline } from './outline.ts';
import { easedOver } from './smooth.ts';
import { turned } from './space.ts';

// Pixels for each of the file's units.
const TRAVEL = 2.2;
const JUMP = 3;
const MOST_TRAVEL = 14;
/** Ankles this far up are on tiptoe. */
const TIPTOE = 0.5;
/** Short legs barely show a crouch, so the body squashes by this much for each unit of it. */
const SQUASH = 0.05;
const MOST_SQUASH = 0.16;
const MOST_STRETCH = 0.15;

/** Room for the ink, and for tails and antennae, which swing as the dance plays. */
const MARGIN = 3;
const HALF_WIDTH = PET_SIZE / 2 - MARGIN;
const HEADROOM = PET_SIZE - FLOOR_PIXELS - 2 * MARGIN;
/** The floor has depth, so what is nearer than the feet may reach below them. */
const FOOTROOM = FLOOR_PIXELS - MARGIN;

const lowestOf = (values: readonly number[]): number => values.reduce((a, b) => Math.min(a, b));
const highestOf = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b));
const ankleOf = ({ L, R }: Dancer): number => Math.min(L.ankleAt[1], R.ankleAt[1]);
const hipOf = ({ L, R }: Dancer, axis: number): number => (L.hipAt[axis] + R.hipAt[axis]) / 2;

/** The hips follow the dancer's, about the middle of all the ground that the dance covers. */
function travelOf(dancers: readonly Dancer[]): number[] {
  const places = dancers.map((dancer) => hipOf(dancer, 0));
  const [left, right] = [lowestOf(places), highestOf(places)];
  const gain = Math.min(TRAVEL, (2 * MOST_TRAVEL) / (right - left));
  return dancers.map(({ root }, index) => (places[index] - (left + right) / 2) * gain - turned(JOINTS.hips, root)[0]);
}

/** A squash widens the picture by half as much, and a stretch narrows a pose that is too wide. */
function heightsOf(dancers: readonly Dancer[], outlines: readonly Outline[]): number[] {
  const least = easedOver(outlines.map(({ left, right }) => 3 - (4 * HALF_WIDTH) / (right - left)));
  return dancers.map((dancer, index) => {
    const crouch = HIP_HEIGHT - ANKLE_HEIGHT - (hipOf(dancer, 1) - ankleOf(dancer));
    return clamp(Math.max(1 - crouch * SQUASH, least[index]), 1 - MOST_SQUASH, 1 + MOST_STRETCH);
  });
}

/** Moves each value inside its limits, easing in and out. Where they cross, it misses both alike. */
function keptWithin(values: readonly number[], limits: readonly [number, number][]): number[] {
  const raise = easedOver(values.map((value, index) => Math.max(limits[index][0] - value, 0)));
  const lower = easedOver(values.map((value, index) => Math.max(value - limits[index][1], 0)));
  return limits.map(([least, most], index) =>
    least > most ? (least + most) / 2 : clamp(values[index] + raise[index] - lower[index], least, most),
  );
}

export function stage(dancers: readonly Dancer[], outlines: readonly Outline[]): Pick<Pose, 'shift' | 'height'>[] {
  const heights = heightsOf(dancers, outlines);
  const xs = keptWithin(
    travelOf(dancers),
    outlines.map(({ left, right }, index) => {
      const half = (HALF_WIDTH * ONE) / lensFor(PET_SIZE, Math.round(heights[index] * ONE)).zoomX;
      return [-half - left, half - right];
    }),
  );
  // Some dances are set on a raised stage.
  const floor = Math.max(lowestOf(dancers.map(ankleOf)), ANKLE_HEIGHT);
  return outlines.map(({ soles, bottom, top }, index) => {
    const lowest = Math.min(ankleOf(dancers[index]), hipOf(dancers[index], 1));
    const jump = Math.max(lowest - floor - TIPTOE, 0) * JUMP;
    const standing = Math.max(-soles, -bottom - FOOTROOM);
    const y = standing + clamp(HEADROOM / heights[index] - top - standing, 0, jump);
    const shift = { x: Math.round(xs[index] * PIXEL), y: Math.round(y * PIXEL), z: 0 };
    return { shift, height: Math.round(heights[index] * ONE) };
  });
}
