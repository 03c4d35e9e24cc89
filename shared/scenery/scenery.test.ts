import { expect, test } from 'vitest';
import { TRANSPARENT } from '../canvas/canvas.ts';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../spec/screen.ts';
import { WEATHERS } from '../spec/weather.ts';
import { drawSceneryBehind, drawSceneryInFront } from './scenery.ts';

function drawn(draw, weather, hour, frame = 0) {
  const pixels = new Uint16Array(SCREEN_WIDTH * SCREEN_HEIGHT);
  draw({ pixels, width: SCREEN_WIDTH, height: SCREEN_HEIGHT }, { weather, minuteOfDay: hour * 60, frame });
  return pixels;
}

test.each(WEATHERS)('%s fills every pixel, at every hour', (weather) => {
  for (let hour = 0; hour < 24; hour++)
    expect(drawn(drawSceneryBehind, weather, hour, hour * 77).indexOf(TRANSPARENT)).toBe(-1);
});

test('the sky is darker by night in every weather, and no two weathers look alike', () => {
  const sky = (weather, hour) => drawn(drawSceneryBehind, weather, hour).slice(15 * SCREEN_WIDTH, 70 * SCREEN_WIDTH);
  const green = (pixels) => pixels.reduce((sum, colour) => sum + ((colour >> 5) & 63), 0);
  const [days, nights] = [12, 0].map((hour) => WEATHERS.map((weather) => sky(weather, hour)));
  for (const [index, day] of days.entries()) expect(green(nights[index])).toBeLessThan(0.8 * green(day));
  expect(new Set([...days, ...nights].map((pixels) => pixels.join())).size).toBe(2 * WEATHERS.length);
});

test('only fog and what falls come in front of the pet', () => {
  const inFront = WEATHERS.filter((weather) => drawn(drawSceneryInFront, weather, 12).some(Boolean));
  expect(inFront).toEqual(['fog', 'drizzle', 'rain', 'snow', 'thunder']);
});
