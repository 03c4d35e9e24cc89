import type { Canvas } from '../canvas/canvas.ts';
import { PIXEL, PIXEL_BITS } from '../maths/fixed.ts';
import { div } from '../runtime/integer.ts';
import { type Oval, paintColumn, paintDisc, paintOval, paintRun, type SkySpot, swell } from './shapes.ts';
import type { Sky } from './sky.ts';

const PALM_CROWN: SkySpot = { x: 223, y: 39 };
const PALM_LEAN = 10;
const PALM_HEIGHT = 70;

interface Frond {
  /** From the crown to the tip, and how far the middle bows above the straight line. */
  across: number;
  down: number;
  bow: number;
  isBehind: boolean;
}

const FRONDS: readonly Frond[] = [
  { across: -14, down: 17, bow: 6, isBehind: true },
  { across: 14, down: 18, bow: 6, isBehind: true },
  { across: -17, down: -14, bow: 5, isBehind: true },
  { across: 22, down: -8, bow: 7, isBehind: true },
  { across: 9, down: -18, bow: 4, isBehind: false },
  { across: -27, down: 3, bow: 10, isBehind: false },
  { across: 24, down: 8, bow: 9, isBehind: false },
];

function drawPalmTrunk(canvas: Canvas, sky: Sky): void {
  const bark = sky.nearInk(0xc09060);
  const shade = sky.nearInk(0x906440);
  for (let row = 0; row <= PALM_HEIGHT; row++) {
    const lean = div(PALM_LEAN * row * (2 * PALM_HEIGHT - row), PALM_HEIGHT * PALM_HEIGHT);
    const width = 4 + div(row * 4, PALM_HEIGHT + 1);
    const left = PALM_CROWN.x + lean - div(width, 2);
    paintRun(canvas, left, PALM_CROWN.y + row, width, shade);
    if (row % 6 !== 5) paintRun(canvas, left, PALM_CROWN.y + row, width - 2, bark);
  }
  const mound: Oval = { x: PALM_CROWN.x + PALM_LEAN, y: PALM_CROWN.y + PALM_HEIGHT + 2, radiusX: 9, radiusY: 3 };
  paintOval(canvas, mound, sky.nearInk(sky.weather === 'snow' ? 0xd0dcf4 : 0xe4c088), mound.y);
}

/** A bowed rib with leaflets that hang from it, a column at a time. */
function drawFrond(canvas: Canvas, frond: Frond, sway: number, rib: number, leaf: number): void {
  const length = Math.abs(frond.across);
  let before = PALM_CROWN.y;
  for (let step = 1; step <= length; step++) {
    const x = PALM_CROWN.x + (frond.across < 0 ? -step : step);
    const belly = div(4 * PIXEL * step * (length - step), length * length);
    const y = PALM_CROWN.y + ((div((frond.down + sway) * step * PIXEL, length) - frond.bow * belly) >> PIXEL_BITS);
    const top = Math.min(y, before);
    const ribRows = Math.max(Math.abs(y - before), 2);
    paintColumn(canvas, x, top, ribRows, rib);
    paintColumn(canvas, x, top + ribRows, 1 + div(belly * (step % 3 === 0 ? 2 : 5), PIXEL), leaf);
    before = y;
  }
}

export function drawPalm(canvas: Canvas, sky: Sky, frame: number): void {
  drawPalmTrunk(canvas, sky);
  const greens = [sky.nearInk(0x80d060), sky.nearInk(0x40a050), sky.nearInk(0x287848)];
  for (const frond of FRONDS) {
    const time = frame + Math.abs(frond.across);
    const sway = sky.isPouring ? swell(time, 18, 2) : swell(time, 60, 1);
    const tone = frond.isBehind ? 1 : 0;
    drawFrond(canvas, frond, sway, sky.weather === 'snow' ? sky.nearInk(0xffffff) : greens[tone], greens[tone + 1]);
  }
  const coconut = sky.nearInk(0x704828);
  paintDisc(canvas, PALM_CROWN.x - 2, PALM_CROWN.y + 4, 2, coconut);
  paintDisc(canvas, PALM_CROWN.x + 3, PALM_CROWN.y + 5, 2, coconut);
}
