import { expect, test } from 'vitest';
import { RIGS } from '../../../shared/characters/rigs.ts';
import { plainLook } from '../../../shared/pet/look.ts';
import { ArgbImage } from '../../window/argb-image.ts';
import { VisibleRuns } from '../../window/x11/visible-runs.ts';
import { Composer } from './composer.ts';
import { paintPet } from './paint.ts';
import { shownSize, wordsOf } from './picture.ts';
import { compose, newCanvas } from './rgba.ts';

const figure = (state, frame, changes = {}, size = 48) => ({
  canvas: paintPet(RIGS.lobster, plainLook(state, frame), size),
  ...{ zoom: 2, alpha: 255, x: 10, y: 10, ...changes },
});
const badge = { canvas: { ...newCanvas(2, 2), pixels: Uint16Array.of(9, 0, 9, 9) }, zoom: 2, alpha: 255, x: 12, y: 12 };
const frames = (state, changes, size) => [0, 1, 1, 2, 7].map((frame) => [figure(state, frame, changes, size)]);

/** All are 96 pixels square as they are shown, so one window's image takes them in turn. */
const SCENES = [
  ...frames('idle'),
  ...frames('walk'),
  [figure('walk', 8), badge],
  [figure('walk', 9), { ...badge, x: 13 }],
  ...frames('sleep'),
  ...frames('sleep', { alpha: 100 }),
  ...frames('joy', { zoom: 1 }, 96),
  [{ ...figure('joy', 0), canvas: newCanvas(48, 48) }],
  ...frames('idle'),
];

const bytesOf = ({ buffer }) => Buffer.from(buffer);

function coverOf({ rectangles, count }) {
  const cover = new Uint8Array(96 * 96);
  for (let index = 0; index < count; index++) {
    const [x, y, width, height] = rectangles.subarray(4 * index);
    for (let row = y; row < y + height; row++) cover.fill(1, row * 96 + x, row * 96 + x + width);
  }
  return cover;
}

test('a window that is only retouched has the pixels and the outline of one that is drawn afresh', () => {
  const composer = new Composer();
  const [image, runs] = [new ArgbImage(new Int32Array(96 * 96)), new VisibleRuns()];
  const uploaded = new Int32Array(96 * 96).fill(-1);
  let cover;
  for (const [index, layers] of SCENES.entries()) {
    const picture = composer.compose(layers);
    expect(shownSize(picture)).toEqual({ width: 96, height: 96 });
    const { x, y, width, height } = image.update(picture) ?? { y: 0, height: 0 };
    for (let row = y; row < y + height; row++)
      uploaded.set(image.argb.subarray(row * 96 + x, row * 96 + x + width), row * 96 + x);
    if (runs.update(picture)) cover = coverOf(runs);

    const whole = compose(layers);
    const fresh = new ArgbImage(new Int32Array(96 * 96));
    fresh.update(whole);
    expect(bytesOf(uploaded).equals(bytesOf(fresh.argb)), `pixels of ${index}`).toBe(true);
    const visible = Uint8Array.from(wordsOf(whole), (word) => Number(word >>> 24 !== 0));
    expect(bytesOf(cover).equals(visible), `outline of ${index}`).toBe(true);
  }
});

test('the next frame of a lone figure names just the pixels that differ', () => {
  const composer = new Composer();
  const [first, second] = [figure('idle', 0), figure('idle', 3)];
  expect(composer.compose([first]).touched).toBeUndefined();
  const differing = [...first.canvas.pixels.keys()].filter(
    (at) => first.canvas.pixels[at] !== second.canvas.pixels[at],
  );
  expect(differing).not.toEqual([]);
  expect(composer.compose([second]).touched).toEqual(differing);
});

test.each([2, 3])('beside a card, a figure enlarged %i times is retouched too', (zoom) => {
  const composer = new Composer();
  const card = { canvas: newCanvas(70, 10), zoom: 2, alpha: 255, x: 4, y: -10 };
  card.canvas.pixels.fill(9);
  const [first, second] = [0, 3].map((frame) => [figure('idle', frame, { zoom }), card]);
  const before = wordsOf(composer.compose(first)).slice();
  const { touched, rgba } = composer.compose(second);
  const fresh = new Composer().compose(second);
  expect(bytesOf(rgba).equals(bytesOf(fresh.rgba))).toBe(true);
  expect(touched).toEqual([...before.keys()].filter((at) => before[at] !== wordsOf(fresh)[at]));
});
