import type { Reel, ReelFrame } from './reel.ts';

/** The fewest frames that every playback can be thinned to. */
export const FEWEST_FRAMES = 3;

/** Each frame that stays also takes the time of those dropped after it. */
function evenly(frames: ReelFrame[], count: number): ReelFrame[] {
  const startOf = (index: number): number => Math.floor((index * frames.length) / count);
  return Array.from({ length: count }, (_, index) => {
    const run = frames.slice(startOf(index), startOf(index + 1));
    return { ...run[0], lengthMs: run.reduce((sum, frame) => sum + frame.lengthMs, 0) };
  });
}

/** Drops frames evenly, and keeps the length of a round. The ends that a playback holds or turns on are kept. */
export function thinned(reel: Reel, mostFrames: number): Reel {
  const { frames, playback } = reel;
  if (frames.length <= mostFrames) return reel;
  const first = playback === 'pingpong' ? frames.slice(0, 1) : [];
  const last = playback === 'pingpong' || playback === 'once' ? frames.slice(-1) : [];
  const middle = frames.slice(first.length, frames.length - last.length);
  return { ...reel, frames: [...first, ...evenly(middle, mostFrames - first.length - last.length), ...last] };
}
