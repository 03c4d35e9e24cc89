import { type Canvas, fillBox, plot } from '../canvas/canvas.ts';
import { scramble } from '../pet/random.ts';
import { div } from '../runtime/integer.ts';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../spec/screen.ts';
import { asInk, blendedInk } from './colours.ts';
import { SHALLOWS_COLOUR, SHORE_ROW } from './sea.ts';
import { type Oval, paintArt, paintBands, paintOval, paintRun, swell } from './shapes.ts';
import type { Sky } from './sky.ts';

const DRY_SAND_ROW = 99;
const SURF_STEP = 4;

const STARFISH_ART: readonly string[] = [
  '....0......',
  '....00.....',
  '...000..00.',
  '0000200001.',
  '.10222001..',
  '..002001...',
  '..000000...',
  '.001.1100..',
  '.11....11..',
];

// biome-ignore format: a picture
const SEASHELL_ART: readonly string[] = [
  '..00000..',
  '.0010100.',
  '010101010',
  '010101010',
  '.0010100.',
  '..10001..',
  '..11111..',
];

const SNOWMAN_ART: readonly string[] = [
  '........22222........',
  '........22222........',
  '........33333........',
  '......222222222......',
  '.......1000001.......',
  '......100000001......',
  '......100200201......',
  '......100004444......',
  '......110000001......',
  '.5.....1100001.....5.',
  '55....333333333....55',
  '..5...133333331...5..',
  '...5.11330000001.5...',
  '....5103300000015....',
  '....1103302000001....',
  '...110000000000001...',
  '...110000002000001...',
  '...110000000000001...',
  '...111000002000001...',
  '...111000000000001...',
  '....1110000000001....',
  '....1111100000011....',
  '...111111111111111...',
  '.....11111111111.....',
];

const PUDDLES: readonly Oval[] = [
  { x: 30, y: 111, radiusX: 19, radiusY: 3 },
  { x: 62, y: 127, radiusX: 15, radiusY: 3 },
  { x: 186, y: 124, radiusX: 20, radiusY: 4 },
  { x: 140, y: 107, radiusX: 14, radiusY: 2 },
];

interface SandColours {
  far: number;
  near: number;
  shade: number;
}

function sandUnder(sky: Sky): SandColours {
  if (sky.weather === 'snow') return { far: 0xe0e8fc, near: 0xf0f4ff, shade: 0xc0d0ec };
  if (sky.isPouring) return { far: 0xe4c898, near: 0xecd4a4, shade: 0xc8a87c };
  return { far: 0xf8dca0, near: 0xffecbc, shade: 0xe4c088 };
}

function drawSurf(canvas: Canvas, sky: Sky, frame: number, wet: number): void {
  const water = asInk(sky.water(SHALLOWS_COLOUR));
  const foam = blendedInk(sky.near(0xffffff), 0xffffff, 48);
  const tide = swell(frame, 72, 24);
  for (let x = 0; x < SCREEN_WIDTH; x += SURF_STEP) {
    const curve = swell(x + div(frame, 3), 68, 14) + swell(x + 30, 164, 10);
    const edge = SHORE_ROW + div(44 + tide + curve, 16);
    const wetEnd = DRY_SAND_ROW + div(curve, 16) - 1;
    fillBox(canvas, x, SHORE_ROW, SURF_STEP, edge - SHORE_ROW, water);
    fillBox(canvas, x, edge + 2, SURF_STEP, wetEnd - edge - 2, wet);
    fillBox(canvas, x, edge, SURF_STEP, 2, foam);
    if (scramble(x) % 3 === 0) paintRun(canvas, x, edge - 2, SURF_STEP - 1, foam);
  }
}

function drawSandGrains(canvas: Canvas, ink: number): void {
  for (let grain = 0; grain < 30; grain++) {
    const luck = scramble(grain + 300);
    const y = DRY_SAND_ROW + 3 + ((luck >> 4) % (SCREEN_HEIGHT - DRY_SAND_ROW - 4));
    paintRun(canvas, grain * 8 + (luck % 8), y, 1 + ((luck >> 12) % 3), ink);
  }
}

function drawPuddles(canvas: Canvas, sky: Sky, frame: number, bank: number): void {
  const water = sky.nearInk(0x98bce0);
  const ripple = sky.nearInk(0xf0f8ff);
  for (const puddle of PUDDLES) {
    paintOval(canvas, { x: puddle.x, y: puddle.y - 1, radiusX: puddle.radiusX + 1, radiusY: puddle.radiusY }, bank);
    paintOval(canvas, puddle, water);
    const time = frame + puddle.radiusX;
    const x = puddle.x + (scramble(div(time, 6) + puddle.x) % 13) - 6;
    const reach = 2 + (time % 6);
    for (const side of [-1, 1]) {
      paintRun(canvas, x - reach + 1, puddle.y + side, 2 * reach - 1, ripple);
      plot(canvas, x + side * reach, puddle.y, ripple);
    }
  }
}

function drawSnowman(canvas: Canvas, sky: Sky): void {
  const inks = [
    blendedInk(sky.tint, 0xffffff, 110),
    sky.nearInk(0xa8b8dc),
    sky.nearInk(0x384058),
    sky.nearInk(0x40a878),
    sky.nearInk(0xff9030),
    sky.nearInk(0x886040),
  ];
  paintArt(canvas, 14, 98, SNOWMAN_ART, inks);
}

function drawSeashells(canvas: Canvas, sky: Sky): void {
  paintArt(canvas, 16, 119, STARFISH_ART, [sky.nearInk(0xf89860), sky.nearInk(0xd07048), sky.nearInk(0xffc890)]);
  paintArt(canvas, 213, 124, SEASHELL_ART, [sky.nearInk(0xfff8f4), sky.nearInk(0xe8a0a8)]);
}

/** With the surf, and whatever lies on the sand. */
export function drawBeach(canvas: Canvas, sky: Sky, frame: number): void {
  const sand = sandUnder(sky);
  const shade = sky.nearInk(sand.shade);
  paintBands(canvas, SHORE_ROW, SCREEN_HEIGHT, 3, sky.near(sand.far), sky.near(sand.near));
  drawSurf(canvas, sky, frame, shade);
  drawSandGrains(canvas, shade);
  if (sky.isPouring) drawPuddles(canvas, sky, frame, shade);
  if (sky.weather === 'snow') drawSnowman(canvas, sky);
  else drawSeashells(canvas, sky);
}
