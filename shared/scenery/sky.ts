import { clamp } from '../maths/fixed.ts';
import { div } from '../runtime/integer.ts';
import type { Weather } from '../spec/weather.ts';
import { asInk, blended, FULL_SHARE, tinted } from './colours.ts';

/** The first row below the sky. */
export const HORIZON_ROW = 73;

export const SUNRISE_MINUTE = 6 * 60;
export const SUNSET_MINUTE = 19 * 60;

/** Night stays light enough for the pet's dark outline to show. */
const MOONLIGHT = 0x808cd4;

interface HourLight {
  minute: number;
  zenith: number;
  horizon: number;
  tint: number;
  darkness: number;
}

/** The clear sky, from the end of one night to the start of the next. */
const HOUR_LIGHTS: readonly HourLight[] = [
  { minute: SUNRISE_MINUTE - 80, zenith: 0x141c4c, horizon: 0x3c5090, tint: MOONLIGHT, darkness: FULL_SHARE },
  { minute: SUNRISE_MINUTE - 25, zenith: 0x343c80, horizon: 0xc088a8, tint: 0xac9cd4, darkness: 190 },
  { minute: SUNRISE_MINUTE + 15, zenith: 0x7088d0, horizon: 0xffc8a0, tint: 0xecd0d0, darkness: 50 },
  { minute: SUNRISE_MINUTE + 60, zenith: 0x68a4e8, horizon: 0xffecd0, tint: 0xfff0e4, darkness: 0 },
  { minute: SUNRISE_MINUTE + 130, zenith: 0x58acf4, horizon: 0xc8ecfc, tint: 0xffffff, darkness: 0 },
  { minute: SUNSET_MINUTE - 150, zenith: 0x58acf4, horizon: 0xc8ecfc, tint: 0xffffff, darkness: 0 },
  { minute: SUNSET_MINUTE - 70, zenith: 0x68a0e0, horizon: 0xffe8b8, tint: 0xfff0d8, darkness: 0 },
  { minute: SUNSET_MINUTE - 15, zenith: 0x6868b8, horizon: 0xffb078, tint: 0xf4c4b4, darkness: 50 },
  { minute: SUNSET_MINUTE + 25, zenith: 0x383078, horizon: 0xc87898, tint: 0xb498d0, darkness: 190 },
  { minute: SUNSET_MINUTE + 80, zenith: 0x141c4c, horizon: 0x3c5090, tint: MOONLIGHT, darkness: FULL_SHARE },
];

interface WeatherLight {
  /** The sky at noon, and how much of the clear sky it replaces. */
  zenith: number;
  horizon: number;
  cover: number;
  tint: number;
  /** The share of the horizon's colour in things nearby, and in things out at sea. */
  nearHaze: number;
  farHaze: number;
}

const WEATHER_LIGHTS: Record<Weather, WeatherLight> = {
  unknown: { zenith: 0, horizon: 0, cover: 0, tint: 0xffffff, nearHaze: 0, farHaze: 40 },
  clear: { zenith: 0, horizon: 0, cover: 0, tint: 0xffffff, nearHaze: 0, farHaze: 40 },
  'partly cloudy': { zenith: 0, horizon: 0, cover: 0, tint: 0xffffff, nearHaze: 0, farHaze: 40 },
  overcast: { zenith: 0xa8b0bc, horizon: 0xe0e4e4, cover: 236, tint: 0xececf0, nearHaze: 44, farHaze: 90 },
  fog: { zenith: 0xa8b0bc, horizon: 0xccd4d8, cover: 244, tint: 0xf0f0f4, nearHaze: 120, farHaze: 170 },
  drizzle: { zenith: 0x7c9cac, horizon: 0xb4ccd0, cover: 232, tint: 0xdce4e8, nearHaze: 36, farHaze: 100 },
  rain: { zenith: 0x546888, horizon: 0x90a4bc, cover: 240, tint: 0xd8d8e4, nearHaze: 32, farHaze: 90 },
  snow: { zenith: 0x6c84b4, horizon: 0xb0bcdc, cover: 232, tint: 0xffffff, nearHaze: 12, farHaze: 100 },
  thunder: { zenith: 0x383454, horizon: 0x787498, cover: 244, tint: 0xc4bcd8, nearHaze: 32, farHaze: 80 },
};

function hourLightAt(minute: number): HourLight {
  let next = 1;
  while (next < HOUR_LIGHTS.length - 1 && HOUR_LIGHTS[next].minute <= minute) next++;
  const from = HOUR_LIGHTS[next - 1];
  const to = HOUR_LIGHTS[next];
  const share = clamp(div((minute - from.minute) * FULL_SHARE, to.minute - from.minute), 0, FULL_SHARE);
  return {
    minute,
    zenith: blended(from.zenith, to.zenith, share),
    horizon: blended(from.horizon, to.horizon, share),
    tint: blended(from.tint, to.tint, share),
    darkness: from.darkness + div((to.darkness - from.darkness) * share, FULL_SHARE),
  };
}

/** The time and the weather, and what they do to colours. */
export class Sky {
  readonly zenith: number;
  readonly horizon: number;
  /** What white looks like at this hour. */
  readonly tint: number;
  /** The same for a covered sky, which is darker at night. */
  readonly cloudTint: number;
  /** 0 by day, and a full share at night. */
  readonly darkness: number;

  constructor(
    readonly weather: Weather,
    readonly minute: number,
  ) {
    const hour = hourLightAt(minute);
    const light = WEATHER_LIGHTS[weather];
    // Cloud takes most of the colour out of dawn and dusk.
    const daylight = blended(hour.tint, blended(0xf8f8fc, MOONLIGHT, hour.darkness), div(light.cover * 2, 3));
    // It also dims the day, but the night has no light to spare.
    const dimmed = tinted(daylight, blended(light.tint, 0xffffff, div(hour.darkness * 2, 3)));
    this.tint = weather === 'snow' ? blended(dimmed, 0xf0f8ff, div(hour.darkness, 3)) : dimmed;
    this.cloudTint = blended(daylight, 0x687098, hour.darkness);
    this.zenith = blended(hour.zenith, tinted(light.zenith, this.cloudTint), light.cover);
    this.horizon = blended(hour.horizon, tinted(light.horizon, this.cloudTint), light.cover);
    this.darkness = hour.darkness;
  }

  get isSunUp(): boolean {
    return this.minute >= SUNRISE_MINUTE && this.minute < SUNSET_MINUTE;
  }

  /** The sun shows, or the moon and the stars. */
  get isFair(): boolean {
    return this.weather === 'clear' || this.weather === 'partly cloudy';
  }

  get isPouring(): boolean {
    return this.weather === 'rain' || this.weather === 'thunder';
  }

  near(colour: number): number {
    return blended(tinted(colour, this.tint), this.horizon, WEATHER_LIGHTS[this.weather].nearHaze);
  }

  far(colour: number): number {
    return blended(tinted(colour, this.tint), this.horizon, WEATHER_LIGHTS[this.weather].farHaze);
  }

  /** Water mirrors the sky, so it blushes at dusk and greys under cloud. */
  water(colour: number): number {
    const mirroring = Math.min(this.darkness, 72) + div(WEATHER_LIGHTS[this.weather].cover, 6);
    return blended(this.far(colour), this.horizon, mirroring);
  }

  nearInk(colour: number): number {
    return asInk(this.near(colour));
  }

  farInk(colour: number): number {
    return asInk(this.far(colour));
  }

  /** For what keeps its own colour in any weather. */
  hourInk(byDay: number, byNight: number): number {
    return asInk(blended(byDay, byNight, this.darkness));
  }
}
