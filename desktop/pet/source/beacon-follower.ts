import { type Look, lookOf } from '../../../shared/pet/look.ts';
import type { Pet } from '../../../shared/pet/pet.ts';
import { enterState } from '../../../shared/pet/settle.ts';
import type { Beacon, Mode } from '../../../shared/protocol/beacon.ts';
import { copy } from '../../../shared/runtime/value.ts';
import { DAY_MS } from '../../../shared/spec/limits.ts';
import { STATE_OF_COARSE } from '../../../shared/spec/states.ts';

/** A packet that is behind our own clock by less than this was only slow to arrive. Following it would stutter. */
export const JITTER_MS = 100;

/** The device's pet, as its beacons tell of it. It only lets time pass between them, and makes no choices. */
export class BeaconFollower {
  mode: Mode = 'COMPANION';
  private readonly seen: Pet;
  /** A sender that gives no time in state is shown at exactly the frame that it names. */
  private heldFrame?: number;

  /** It starts from the desktop's pet, so that the picture blends from there. */
  constructor(own: Pet) {
    this.seen = copy(own);
    this.seen.timerMs.eat = 0;
    this.seen.timerMs.play = 0;
  }

  hear(beacon: Beacon): void {
    const { seen } = this;
    enterState(seen, beacon.state ?? STATE_OF_COARSE[beacon.coarse]);
    const stateMs = beacon.stateMs ?? 0;
    if (stateMs > seen.stateMs || stateMs < seen.stateMs - JITTER_MS) seen.stateMs = stateMs;
    seen.facing = beacon.facing ?? seen.facing;
    seen.timerMs.hearts = beacon.heartsMs ?? 0;
    seen.habitMs.blink = beacon.blinkMs || DAY_MS;
    this.heldFrame = beacon.stateMs === undefined ? beacon.frame : undefined;
    this.mode = beacon.mode;
  }

  advance(elapsedMs: number): void {
    const { seen } = this;
    seen.stateMs = (seen.stateMs + elapsedMs) % DAY_MS;
    seen.timerMs.hearts = Math.max(seen.timerMs.hearts - elapsedMs, 0);
    seen.habitMs.blink = seen.habitMs.blink > elapsedMs ? seen.habitMs.blink - elapsedMs : DAY_MS;
  }

  get stateMs(): number {
    return this.seen.stateMs;
  }

  look(): Look {
    const look = lookOf(this.seen);
    return this.heldFrame === undefined ? look : { ...look, frame: this.heldFrame, formerState: look.state };
  }

  /**
   * Puts the desktop's own pet where the device's is, so that it can take over, or be touched, with no jump.
   * It gets none of the device's timers or facts: whatever rested on those ends when it is next settled.
   */
  imposeOn(own: Pet): void {
    const { state, stateMs, formerState, formerMs, facing } = this.seen;
    Object.assign(own, { state, stateMs, formerState, formerMs, facing, quietMs: state === 'sleep' ? DAY_MS : 0 });
    Object.assign(own.timerMs, { stroll: 0, stretch: 0, look: 0 });
  }
}
