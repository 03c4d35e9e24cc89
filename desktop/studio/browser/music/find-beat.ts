// The tempo and the first beat of a track: the period at which its rises in loudness pile up highest.

/** Enough for drums, and it leaves out the hiss of cymbals, which often falls between the beats. */
export const BEAT_SAMPLE_RATE = 11_025;
const HOP = 64;
const HOPS_PER_MINUTE = (60 * BEAT_SAMPLE_RATE) / HOP;
/** Loudness is taken over this many hops, which is longer than a wave of the lowest bass. */
const SPAN = 4;

const SLOWEST_BPM = 78;
const FASTEST_BPM = 164;
const COARSE_STEP_BPM = 0.25;
const FINE_STEP_BPM = 0.01;
/** The rough tempo is found in pieces this long, over which a live drummer does not drift. */
const PIECE_HOPS = Math.round(HOPS_PER_MINUTE / 6);
/** Every other beat piles up as high as every beat does. Twice the tempo is right if it piles up nearly as high. */
const DOUBLING_SHARE = 0.7;
/** A pile this many times the average is a beat. Noise stays below it. */
const LEAST_CONTRAST = 3.3;

export interface Beat {
  bpm: number;
  firstMs: number;
}

function risesIn(samples: Float32Array): Float32Array {
  const energies = new Float32Array(Math.floor(samples.length / HOP));
  for (let at = 0; at < energies.length * HOP; at++) energies[Math.floor(at / HOP)] += samples[at] ** 2;
  const loudnessFrom = (hop: number): number =>
    Math.sqrt(energies.subarray(hop, hop + SPAN).reduce((sum, energy) => sum + energy, 0));
  return energies.map((_, hop) => (hop < SPAN ? 0 : Math.max(loudnessFrom(hop) - loudnessFrom(hop - SPAN), 0)));
}

/** Lays every period of the rises over the first. Gives the mean height of the highest pile, and where it is. */
function pileOf(rises: Float32Array, bpm: number): { height: number; hop: number } {
  const period = HOPS_PER_MINUTE / bpm;
  const periods = Math.floor(rises.length / period);
  let best = { height: 0, hop: 0 };
  for (let hop = 0; hop < period; hop++) {
    let sum = 0;
    for (let index = 0; index < periods; index++) sum += rises[Math.floor(hop + index * period)] ?? 0;
    if (sum / periods > best.height) best = { height: sum / periods, hop };
  }
  return best;
}

function highest(from: number, to: number, step: number, heightAt: (bpm: number) => number): number {
  let best = { bpm: from, height: -1 };
  for (let bpm = from; bpm <= to; bpm += step) {
    const height = heightAt(bpm);
    if (height > best.height) best = { bpm, height };
  }
  return best.bpm;
}

/** `samples` are one channel at `BEAT_SAMPLE_RATE`. Nothing if they have no steady beat. */
export function findBeat(samples: Float32Array): Beat | undefined {
  const rises = risesIn(samples);
  const pieces = Array.from({ length: Math.max(Math.floor(rises.length / PIECE_HOPS), 1) }, (_, index) =>
    rises.subarray(index * PIECE_HOPS, (index + 1) * PIECE_HOPS),
  );
  const roughHeight = (bpm: number): number =>
    pieces.reduce((sum, piece) => sum + pileOf(piece, bpm).height, 0) / pieces.length;

  let rough = highest(SLOWEST_BPM, FASTEST_BPM, COARSE_STEP_BPM, roughHeight);
  const mean = rises.reduce((sum, rise) => sum + rise, 0) / rises.length;
  if (!(roughHeight(rough) > LEAST_CONTRAST * mean)) return undefined;
  if (2 * rough <= FASTEST_BPM && roughHeight(2 * rough) > DOUBLING_SHARE * roughHeight(rough)) rough *= 2;

  const bpm = highest(rough - 0.5, rough + 0.5, FINE_STEP_BPM, (each) => pileOf(rises, each).height);
  return { bpm, firstMs: (pileOf(rises, bpm).hop * 60_000) / HOPS_PER_MINUTE };
}
