// An umbrella that leans over the pet. It is stamped, since ellipsoids cannot make a hollow dome.
import type { AccessoryDesign, Pair, PropDesign } from '../design.ts';
import { radians } from './posing.ts';
import { behind, held } from './props.ts';
import { inked } from './stamps/inked.ts';

const LEAN = radians(14);
const HALF_WIDTH = 24;
const HEIGHT = 15;
const PANELS = 5;

/** The palette sign at a place, measured across the shaft and up it from the middle of the rim. */
type Painter = (across: number, up: number) => string;

const canopy: Painter = (across, up) => {
  if (up >= HEIGHT) return Math.abs(across) < 1 && up < HEIGHT + 3 ? 'y' : '.';
  const halfWidthHere = HALF_WIDTH * Math.sqrt(1 - (up / HEIGHT) ** 2);
  if (up < 0 || Math.abs(across) >= halfWidthHere) return '.';
  const panel = ((across / halfWidthHere + 1) / 2) * PANELS;
  const aboveHem = up - 2.6 * Math.sin(Math.PI * (panel % 1));
  if (aboveHem < 0) return '.';
  const sign = Math.floor(panel) % 2 === 0 ? 'v' : 'w';
  return aboveHem < 1.6 || panel > PANELS - 0.5 ? sign.toUpperCase() : sign;
};

function shaft(length: number): Painter {
  return (across, up) => (Math.abs(across) < 0.52 && up < 4 && up > -length ? 's' : '.');
}

/** Paints a part leaning, crops it, and fixes it to the tail with the middle of the rim at this place. */
function leaning(paint: Painter, [rimX, rimY]: Pair): PropDesign {
  const span = Array.from({ length: 129 }, (_, index) => index - 64);
  const signAt = (x: number, y: number): string =>
    paint(x * Math.cos(LEAN) + y * Math.sin(LEAN), y * Math.cos(LEAN) - x * Math.sin(LEAN));
  const xs = span.filter((x) => span.some((y) => signAt(x, y) !== '.'));
  const ys = span.filter((y) => xs.some((x) => signAt(x, y) !== '.')).reverse();
  const stamp = inked(ys.map((y) => xs.map((x) => signAt(x, y)).join('')).join(' '));
  const left = rimX + xs[0];
  const top = rimY + ys[0];
  return held(stamp, 'tailTip', [left + Math.floor(xs.length / 2), top - Math.floor(ys.length / 2)], [0, 0]);
}

/**
 * The tail holds it, which leaves both arms free for the state. Shaft and canopy are separate props, so that
 * when a leap brings the canopy up against the square's edge, the shaft stays in the tail.
 */
export function umbrella([gripX, gripY]: Pair, length: number): AccessoryDesign {
  const rim: Pair = [gripX - Math.round(length * Math.sin(LEAN)), gripY + Math.round(length * Math.cos(LEAN))];
  return { props: [behind(leaning(shaft(length), rim)), leaning(canopy, rim)] };
}
