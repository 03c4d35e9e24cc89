// The beach on which the pet stands. Every picture is a pure function of a Scenery.
import type { Canvas } from '../canvas/canvas.ts';
import type { Weather } from '../spec/weather.ts';
import { drawBeach } from './beach.ts';
import { drawCloudByOrb, drawClouds } from './clouds.ts';
import { drawDrizzle, drawRain, drawSnowfall } from './falling.ts';
import { drawFog, FOG_BEHIND, FOG_IN_FRONT } from './fog.ts';
import { drawMoon, drawStars, drawSun, orbIn } from './heavens.ts';
import { drawLighthouse } from './lighthouse.ts';
import { drawLightning } from './lightning.ts';
import { drawPalm } from './palm.ts';
import { drawGulls, drawSea } from './sea.ts';
import { paintBands, veilOval } from './shapes.ts';
import { HORIZON_ROW, Sky } from './sky.ts';

export interface Scenery {
  weather: Weather;
  /** 0 to 1439. */
  minuteOfDay: number;
  /** Twelve a second, from 0 up to a day's worth. */
  frame: number;
}

/** Fills every pixel of a canvas that is the size of the screen. */
export function drawSceneryBehind(canvas: Canvas, scenery: Scenery): void {
  const { weather, minuteOfDay, frame } = scenery;
  const sky = new Sky(weather, minuteOfDay);
  paintBands(canvas, 0, HORIZON_ROW, 12, sky.zenith, sky.horizon);
  if (sky.isFair) drawStars(canvas, sky, frame);
  drawClouds(canvas, sky, frame);
  // In front of the drifting clouds, which would otherwise hide them for minutes.
  if (sky.isFair && sky.isSunUp) drawSun(canvas, orbIn(sky), frame);
  if (sky.isFair && !sky.isSunUp) drawMoon(canvas, orbIn(sky));
  if (weather === 'partly cloudy') drawCloudByOrb(canvas, sky, frame);
  if (weather === 'clear' && sky.isSunUp) drawGulls(canvas, sky, frame);
  drawSea(canvas, sky, frame);
  if (weather === 'thunder') drawLightning(canvas, sky, frame);
  drawLighthouse(canvas, sky, frame);
  drawBeach(canvas, sky, frame);
  drawPalm(canvas, sky, frame);
  if (weather === 'fog') drawFog(canvas, sky, frame, FOG_BEHIND);
}

/** Under the pet's feet. It is a veil, so that it also darkens puddles and shells. */
export function drawShadow(canvas: Canvas, scenery: Scenery, x: number, y: number): void {
  const sky = new Sky(scenery.weather, scenery.minuteOfDay);
  veilOval(canvas, { x, y, radiusX: 22, radiusY: 3 }, sky.nearInk(sky.weather === 'snow' ? 0x3858a8 : 0x704028));
}

/** Rain, snow or fog over the pet. */
export function drawSceneryInFront(canvas: Canvas, scenery: Scenery): void {
  const { weather, minuteOfDay, frame } = scenery;
  const sky = new Sky(weather, minuteOfDay);
  if (weather === 'fog') drawFog(canvas, sky, frame, FOG_IN_FRONT);
  if (weather === 'drizzle') drawDrizzle(canvas, sky, frame);
  if (weather === 'rain') drawRain(canvas, sky, frame, 76);
  if (weather === 'thunder') drawRain(canvas, sky, frame, 48);
  if (weather === 'snow') drawSnowfall(canvas, sky, frame);
}
