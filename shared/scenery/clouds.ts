import { type Canvas, fillBox } from '../canvas/canvas.ts';
import { scramble } from '../pet/random.ts';
import { div } from '../runtime/integer.ts';
import { SCREEN_WIDTH } from '../spec/screen.ts';
import { asInk, blended, blendedInk, tinted } from './colours.ts';
import { orbIn } from './heavens.ts';
import { type Oval, ovalReach, paintOval, paintRun, swell } from './shapes.ts';
import { HORIZON_ROW, type Sky } from './sky.ts';

/** About the middle of the cloud's flat base. */
const CLOUD_PUFFS: readonly Oval[] = [
  { x: -15, y: -4, radiusX: 7, radiusY: 4 },
  { x: -5, y: -9, radiusX: 8, radiusY: 8 },
  { x: 6, y: -7, radiusX: 7, radiusY: 6 },
  { x: 15, y: -3, radiusX: 7, radiusY: 4 },
];
const CLOUD_SPACING = 76;
const BILLOW_WIDTH = 28;

function puffyCloudColour(sky: Sky): number {
  if (sky.isFair) return blended(tinted(sky.tint, blended(0xffffff, 0xe0e0d0, sky.darkness)), 0xffffff, 24);
  return blended(tinted(0xc4c8d4, sky.cloudTint), 0x8890b0, div(sky.darkness * 3, 4));
}

/** Its size is in quarters of the largest. */
function drawPuffyCloud(canvas: Canvas, sky: Sky, x: number, y: number, size: number): void {
  const colour = puffyCloudColour(sky);
  const top = asInk(colour);
  const underside = blendedInk(tinted(0xc0cce4, colour), sky.horizon, 40);
  for (const puff of CLOUD_PUFFS) {
    const oval: Oval = {
      x: x + div(puff.x * size, 4),
      y: y + div(puff.y * size, 4),
      radiusX: div(puff.radiusX * size, 4),
      radiusY: div(puff.radiusY * size, 4),
    };
    paintOval(canvas, oval, top, y - 1);
  }
  const reach = div(21 * size, 4);
  paintRun(canvas, x - reach, y - 2, 2 * reach + 1, top);
  paintRun(canvas, x - reach, y - 1, 2 * reach + 1, underside);
  paintRun(canvas, x - reach + 2, y, 2 * reach - 3, underside);
}

function drawDriftingClouds(canvas: Canvas, sky: Sky, frame: number): void {
  for (let cloud = 0; cloud < 4; cloud++) {
    const x = ((div(frame, 8) + cloud * CLOUD_SPACING + 56) % (4 * CLOUD_SPACING)) - 32;
    const isHigh = cloud % 2 === 0;
    drawPuffyCloud(canvas, sky, x, isHigh ? 35 : 63, isHigh ? 4 : 3);
  }
}

/** A row of them hangs from the edge of a bank of cloud. */
function drawBillows(canvas: Canvas, edge: number, drift: number, ink: number, rim: number): void {
  for (let slot = 0; slot <= div(SCREEN_WIDTH, BILLOW_WIDTH) + 2; slot++) {
    const luck = scramble(slot - div(drift, BILLOW_WIDTH) + edge * 1000);
    const x = (slot - 1) * BILLOW_WIDTH + (drift % BILLOW_WIDTH) + (luck % 7);
    const billow: Oval = { x, y: edge - 1, radiusX: 15 + ((luck >> 4) % 5), radiusY: 6 + ((luck >> 8) % 5) };
    for (let dy = 1; dy <= billow.radiusY; dy++) {
      const reach = ovalReach(billow, dy);
      paintRun(canvas, x - reach, billow.y + dy, 2 * reach + 1, ink);
      paintRun(canvas, x - reach + 1, billow.y + dy + 1, 2 * reach - 1, rim);
    }
  }
}

/** Banks are drawn lowest first, so each overlaps the one beyond. */
function drawCloudBanks(canvas: Canvas, sky: Sky, frame: number, banks: number, heaviest: number): void {
  // At night the clouds are paler than the sky, or they would be lost in it.
  const nearest = blended(tinted(heaviest, sky.cloudTint), 0x8088a8, div(sky.darkness, 3));
  const drift = sky.isPouring ? frame * 3 : frame;
  for (let bank = banks - 1; bank >= 0; bank--) {
    const colour = blended(nearest, blended(sky.horizon, sky.zenith, sky.darkness), bank * 64);
    const rim = blendedInk(colour, sky.tint, 64 + div(sky.darkness, 4));
    const edge = 19 + bank * 13;
    const top = bank === 0 ? 0 : edge - 13;
    fillBox(canvas, 0, top, SCREEN_WIDTH, edge - top, asInk(colour));
    drawBillows(canvas, edge, div(drift, 8 + bank * 6), asInk(colour), rim);
  }
}

export function drawClouds(canvas: Canvas, sky: Sky, frame: number): void {
  if (sky.weather === 'overcast') drawCloudBanks(canvas, sky, frame, 3, 0x8890a0);
  if (sky.weather === 'drizzle') drawCloudBanks(canvas, sky, frame, 1, 0x687c94);
  if (sky.weather === 'rain') drawCloudBanks(canvas, sky, frame, 2, 0x505c78);
  if (sky.weather === 'snow') drawCloudBanks(canvas, sky, frame, 1, 0xb0bcd8);
  if (sky.weather === 'thunder') drawCloudBanks(canvas, sky, frame, 2, 0x383050);
  if (sky.weather === 'partly cloudy' || sky.weather === 'overcast') drawDriftingClouds(canvas, sky, frame);
}

/** One cloud half covers the sun or the moon, as on a forecast. */
export function drawCloudByOrb(canvas: Canvas, sky: Sky, frame: number): void {
  const orb = orbIn(sky);
  drawPuffyCloud(canvas, sky, orb.x + 12 + swell(frame, 240, 2), Math.min(orb.y + 14, HORIZON_ROW - 8), 3);
}
