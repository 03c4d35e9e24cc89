import { type Canvas, plot } from '../canvas/canvas.ts';
import { drawEffects } from '../draw/draw-effects.ts';
import { FLOOR_PIXELS } from '../draw/project.ts';
import type { Square } from '../draw/rasterise.ts';
import { read16 } from '../maths/bytes.ts';
import { cosine, FRACTION_BITS, ONE, PIXEL, sine, times } from '../maths/fixed.ts';
import type { Act } from '../motion/act.ts';
import { type Look, msAtFrame } from '../pet/look.ts';
import type { Effects } from '../rig/effects.ts';
import type { Pose } from '../rig/pose.ts';
import { div } from '../runtime/integer.ts';
import { PET_SIZE } from '../spec/screen.ts';
import { carrierPose, carry } from './carry.ts';
import { frameOfSheet, PACK_SIDE_AT, sheetFor } from './pack.ts';
import { frameShownAt } from './playback.ts';
import { type Sway, swayAt } from './sway.ts';

/** Takes a pixel of the square back to a point of the pack's square, in 4096ths: `x + column * xPerColumn + …`. */
interface Lookup {
  x: number;
  y: number;
  xPerColumn: number;
  yPerColumn: number;
  xPerRow: number;
  yPerRow: number;
}

function lookupFor(sway: Sway, side: number, size: number): Lookup {
  const stepX = div(div(side * ONE, size) * ONE, times(ONE + div(ONE - sway.height, 2), sway.width));
  const stepY = div(div(side * ONE, size) * ONE, sway.height);
  const xPerColumn = times(cosine(sway.lean), stepX);
  const xPerRow = times(-sine(sway.lean), stepX);
  const yPerColumn = times(sine(sway.lean), stepY);
  const yPerRow = times(cosine(sway.lean), stepY);
  // From the feet, wherever the sway has put them, to the middle of the square's first pixel.
  const dx = div(ONE - size * ONE, 2) - div(sway.shiftX * size, PET_SIZE) * div(ONE, PIXEL);
  const dy = div(ONE, 2) - floorIn(size) + div(sway.shiftY * size, PET_SIZE) * div(ONE, PIXEL);
  return {
    x: div(side * ONE, 2) + times(dx, xPerColumn) + times(dy, xPerRow),
    y: floorIn(side) + times(dx, yPerColumn) + times(dy, yPerRow),
    xPerColumn,
    yPerColumn,
    xPerRow,
    yPerRow,
  };
}

function floorIn(size: number): number {
  return div(size * (PET_SIZE - FLOOR_PIXELS) * ONE, PET_SIZE);
}

/** Draws a sprite character's own picture. The pack must be sound. */
export function drawSprite(
  canvas: Canvas,
  pack: Readonly<Uint8Array>,
  look: Look,
  carrier: Pose,
  square: Square,
): void {
  const sheet = sheetFor(pack, look.state);
  const elapsedMs = msAtFrame(look.frame);
  const frame = frameOfSheet(pack, sheet, frameShownAt(pack, sheet, elapsedMs));
  const sway = swayAt(sheet.motion, elapsedMs);
  carry(sway, carrier);
  const lookup = lookupFor(sway, read16(pack, PACK_SIDE_AT), square.size);

  for (let row = 0; row < square.size; row++) {
    for (let column = 0; column < square.size; column++) {
      const x = ((lookup.x + column * lookup.xPerColumn + row * lookup.xPerRow) >> FRACTION_BITS) - frame.left;
      const y = ((lookup.y + column * lookup.yPerColumn + row * lookup.yPerRow) >> FRACTION_BITS) - frame.top;
      if (x < 0 || x >= frame.width || y < 0 || y >= frame.height) continue;
      const index = pack[frame.pixelsAt + y * frame.width + x];
      if (index === 0) continue;
      const left = square.left + (look.facing === 'right' ? square.size - 1 - column : column);
      plot(canvas, left, square.top + row, read16(pack, sheet.paletteAt + 2 * index));
    }
  }
}

/** A sprite character with its hearts, crumbs and accessory. */
export function drawSpritePet(
  canvas: Canvas,
  pack: Readonly<Uint8Array>,
  effects: Effects,
  look: Look,
  act: Act,
  square: Square,
): void {
  drawSprite(canvas, pack, look, carrierPose(look, act), square);
  drawEffects(canvas, effects, look, square);
}
