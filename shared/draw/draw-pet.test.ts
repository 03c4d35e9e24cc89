import { describe, expect, it } from 'vitest';
import { paintPet } from '../../desktop/base/picture/paint.ts';
import { newCanvas } from '../../desktop/base/picture/rgba.ts';
import { TRANSPARENT } from '../canvas/canvas.ts';
import { bakeRig } from '../characters/bake/rig.ts';
import { colourOf } from '../characters/bake/units.ts';
import { PALETTE } from '../characters/common/stamps/inked.ts';
import { lobster } from '../characters/lobster/lobster.ts';
import { RIGS } from '../characters/rigs.ts';
import { noAct } from '../motion/act.ts';
import { plainLook } from '../pet/look.ts';
import { PET_SIZE } from '../spec/screen.ts';
import { drawPet } from './draw-pet.ts';
import { newRasterBuffers } from './raster-buffers.ts';

const GREYS = ['#404040', '#808080', '#c0c0c0'];
const [SHADOW, BODY, LIGHT] = GREYS.map(colourOf);
const INK = RIGS.lobster.ink;

const ball = (at, radius, group) => ({ bone: 'root', at, radii: [radius, radius, radius], colour: 'grey', group });
const rigOf = (...shapes) => bakeRig({ ...lobster, colours: { ...lobster.colours, grey: GREYS }, shapes });

const paint = (rig, state, changes = {}) => paintPet(rig, { ...plainLook(state, 0), ...changes }, PET_SIZE).pixels;

const mirrored = (pixels) => pixels.map((_, index) => pixels[index + PET_SIZE - 1 - 2 * (index % PET_SIZE)]);
const placesOf = (pixels, colour) => [...pixels.keys()].filter((index) => pixels[index] === colour);
const neighbours = (pixels, index) => [-1, 1, -PET_SIZE, PET_SIZE].map((step) => pixels[index + step]);

function middleOf(places) {
  const mean = (values) => values.reduce((total, value) => total + value) / values.length;
  return { x: mean(places.map((index) => index % PET_SIZE)), y: mean(places.map((index) => index / PET_SIZE)) };
}

describe('a ball', () => {
  const pixels = paint(rigOf(ball([0, 40, 0], 20, 'one')), 'idle');

  it('has three tones and ink', () => {
    expect(new Set(pixels)).toEqual(new Set([TRANSPARENT, INK, SHADOW, BODY, LIGHT]));
  });

  it('covers the area of its circle', () => {
    const area = [SHADOW, BODY, LIGHT].flatMap((tone) => placesOf(pixels, tone)).length;
    expect(area / (Math.PI * 20 * 20)).toBeCloseTo(1, 1);
  });

  it('is lit from the upper left', () => {
    const [shadow, body, light] = [SHADOW, BODY, LIGHT].map((tone) => middleOf(placesOf(pixels, tone)));
    for (const axis of ['x', 'y']) {
      expect(light[axis]).toBeLessThan(body[axis] - 3);
      expect(body[axis]).toBeLessThan(shadow[axis] - 3);
    }
  });

  it('has an unbroken outline, one pixel thick', () => {
    const isFill = (colour) => colour !== INK && colour !== TRANSPARENT && colour !== undefined;
    const besideFill = [...pixels.keys()].filter((at) => !isFill(pixels[at]) && neighbours(pixels, at).some(isFill));
    expect(placesOf(pixels, INK)).toEqual(besideFill);
  });
});

describe('a small ball in front of a big one', () => {
  function innerInk(group) {
    const pixels = paint(rigOf(ball([0, 40, 0], 20, 'big'), ball([0, 40, 26], 6, group)), 'idle');
    return placesOf(pixels, INK).filter((index) => !neighbours(pixels, index).includes(TRANSPARENT)).length;
  }

  it('is outlined if it is of another group', () => {
    expect(innerInk('small')).toBeGreaterThan(30);
  });

  it('melts into it if it is of the same group', () => {
    expect(innerInk('big')).toBe(0);
  });
});

describe('facing right', () => {
  it.each(['none', 'umbrella'])('is the mirror image, props and all, wearing %s', (accessory) => {
    const left = paint(RIGS.whale, 'eat', { accessory });
    expect(mirrored(left)).not.toEqual(left);
    expect(paint(RIGS.whale, 'eat', { accessory, facing: 'right' })).toEqual(mirrored(left));
  });

  it('moves a question mark across without turning it round', () => {
    const [left, right] = ['left', 'right'].map((facing) =>
      placesOf(paint(RIGS.whale, 'wait', { facing }).subarray(0, 40 * PET_SIZE), colourOf(PALETTE.y)),
    );
    const moved = right[0] - left[0];
    expect(moved).toBeLessThan(-PET_SIZE / 2);
    expect(right).toEqual(left.map((index) => index + moved));
  });
});

describe('on a canvas that does not hold the whole square', () => {
  const [WIDTH, HEIGHT, BACKDROP] = [70, 60, 0x1234];

  it.each([
    [-45, -10],
    [30, -10],
    [-10, -50],
    [-10, 25],
    [200, 0],
  ])('draws the part that fits over the backdrop, from %i, %i', (left, top) => {
    const whole = paint(RIGS.lobster, 'celebrate');
    const canvas = newCanvas(WIDTH, HEIGHT);
    canvas.pixels.fill(BACKDROP);
    drawPet(canvas, newRasterBuffers(), RIGS.lobster, plainLook('celebrate', 0), noAct(), {
      left,
      top,
      size: PET_SIZE,
    });

    const expected = canvas.pixels.map((_, index) => {
      const [x, y] = [(index % WIDTH) - left, Math.floor(index / WIDTH) - top];
      const isInSquare = Math.min(x, y) >= 0 && Math.max(x, y) < PET_SIZE;
      return (isInSquare && whole[y * PET_SIZE + x]) || BACKDROP;
    });
    expect(canvas.pixels).toEqual(expected);
  });
});

describe('over another state', () => {
  const count = (sign, state, changes) => placesOf(paint(RIGS.lobster, state, changes), colourOf(PALETTE[sign])).length;
  const [HEART, BISCUIT, KEYBOARD] = ['p', 't', 'S'];

  it('a pat shows as many hearts as joy does, and the state keeps its props', () => {
    expect(count(HEART, 'working', {})).toBe(0);
    expect(count(HEART, 'joy', {})).toBeGreaterThan(80);
    expect(count(HEART, 'working', { heartsFrame: 0 })).toBe(count(HEART, 'joy', {}));
    expect(count(KEYBOARD, 'working', { heartsFrame: 0 })).toBeGreaterThan(150);
  });

  it('a treat dwindles and is gone', () => {
    const [first, last, after] = [0, 12, 18].map((crumbsFrame) => count(BISCUIT, 'working', { crumbsFrame }));
    expect(first).toBeGreaterThan(last);
    expect(last).toBeGreaterThan(20);
    expect(after).toBe(0);
  });

  it('neither is drawn twice in its own state', () => {
    expect(paint(RIGS.lobster, 'joy', { heartsFrame: 7 })).toEqual(paint(RIGS.lobster, 'joy'));
    expect(paint(RIGS.lobster, 'eat', { crumbsFrame: 7 })).toEqual(paint(RIGS.lobster, 'eat'));
  });
});
