import { type Playhead, USUAL_RATE } from '../../../../shared/motion/playhead.ts';

/** A playhead that is further than this from where it was heading has been moved. */
const MOST_SLIP_MS = 300;

/** A motion's playhead, as it stood at a moment. */
interface PlayheadSample extends Playhead {
  motion: number;
  atEpochMs: number;
}

const playedBy = ({ atMs, rate, isPaused, atEpochMs }: PlayheadSample, nowMs: number): number =>
  atMs + (isPaused ? 0 : ((nowMs - atEpochMs) * rate) / USUAL_RATE);

/** Where a track belongs under a motion. It plays on while the motion loops, and a seek takes it to the motion's place. */
export class TrackClock {
  private passes = 0;
  private last?: PlayheadSample;

  see(next: PlayheadSample): void {
    const { last } = this;
    const expectedMs = last?.motion === next.motion ? this.placeBy(last, next.atEpochMs) : next.atMs;
    const passes = Math.round((expectedMs - next.atMs) / next.lengthMs);
    const isUnmoved = Math.abs(expectedMs - next.atMs - passes * next.lengthMs) < MOST_SLIP_MS;
    this.passes = isUnmoved ? Math.max(passes, 0) : 0;
    this.last = next;
  }

  /** Past the track's end only until the motion loops, and never if the track is the longer. */
  placeAt(nowMs: number, trackMs: number): number {
    if (!this.last) return 0;
    const placeMs = this.placeBy(this.last, nowMs);
    if (placeMs >= trackMs) this.passes -= Math.floor(placeMs / this.last.lengthMs);
    return this.placeBy(this.last, nowMs);
  }

  private placeBy(sample: PlayheadSample, nowMs: number): number {
    return this.passes * sample.lengthMs + playedBy(sample, nowMs);
  }
}
