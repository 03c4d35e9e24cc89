import { expect, it } from 'vitest';
import { roll } from '../../../../shared/pet/random.ts';
import { STYLES, trackOf } from '../../../dev/testing/music.ts';
import { findBeat, BEAT_SAMPLE_RATE as rate } from './find-beat.ts';

const TEMPOS = [80, 81.5, 93, 104.3, 120, 137, 153.7, 160];

it.each(STYLES)('finds the beat of %s from 80 to 160 BPM within 2%%, and where it falls', (style) => {
  for (const bpm of TEMPOS) {
    const beat = findBeat(trackOf({ bpm, style, seconds: 12, firstMs: 230, rate }));
    expect(Math.abs(beat.bpm / bpm - 1), `${bpm} BPM`).toBeLessThan(0.02);
    expect(Math.abs(beat.firstMs - 230), `${bpm} BPM`).toBeLessThan(40);
  }
});

it('is still on the beat after three minutes', () => {
  const { bpm } = findBeat(trackOf({ bpm: 123.456, style: 'clicks', seconds: 180, firstMs: 0, rate }));
  expect(Math.abs(bpm / 123.456 - 1) * 180_000).toBeLessThan(25);
});

it('finds none in silence, in noise or in nothing', () => {
  const random = { counter: 1 };
  const noise = Float32Array.from({ length: 20 * rate }, () => roll(random, -500, 500) / 1000);
  expect([new Float32Array(20 * rate), noise, new Float32Array()].map(findBeat)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
