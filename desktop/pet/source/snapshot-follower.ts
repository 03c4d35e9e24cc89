import { restoreSnapshot } from '../../../shared/protocol/snapshot-of.ts';
import { advance } from '../../../shared/pet/advance.ts';
import { type Pet, WINDOWS } from '../../../shared/pet/pet.ts';
import { settle } from '../../../shared/pet/settle.ts';
import { copy } from '../../../shared/runtime/value.ts';
import { SILENCE_MS } from '../../../shared/protocol/beacon.ts';
import { DAY_MS } from '../../../shared/spec/limits.ts';
import type { Report, Snapshot } from '../../../shared/protocol/snapshot.ts';
import { type Deed, doDeed } from './pet-command.ts';
import { JITTER_MS } from './beacon-follower.ts';

/** Keeps the desktop's pet equal to a paired device's. Between snapshots the same engine runs on by itself. */
export class Twin {
  /** The device's clock, as far as we have run its pet. */
  private atMs: number;
  private silentMs = 0;

  constructor(
    private readonly pet: Pet,
    public report: Report,
  ) {
    pet.body = 'device';
    this.atMs = report.atMs;
  }

  get isSilent(): boolean {
    return this.silentMs >= SILENCE_MS;
  }

  /** `unseen` are the deeds that had not reached the device when it took the snapshot. */
  hear(snapshot: Snapshot, report: Report, unseen: Deed[]): void {
    const shown = unseen.length > 0 ? copy(this.pet) : undefined;
    restoreSnapshot(this.pet, snapshot);
    // A snapshot that was only slow to arrive is run up to the present, so that the pet never steps back.
    const lateMs = (this.atMs - report.atMs + DAY_MS) % DAY_MS;
    if (lateMs <= JITTER_MS) advance(this.pet, lateMs);
    else this.atMs = report.atMs;
    if (shown) this.replay(unseen, shown);
    this.report = report;
    this.silentMs = 0;
  }

  advance(elapsedMs: number): void {
    const heardMs = Math.min(elapsedMs, SILENCE_MS - this.silentMs);
    this.silentMs += heardMs;
    this.atMs = (this.atMs + heardMs) % DAY_MS;
  }

  /** The deeds have been showing for a while, so what they opened goes on from there and does not begin again. */
  private replay(deeds: Deed[], shown: Pet): void {
    const { pet } = this;
    const before = copy(pet.windowMs);
    for (const deed of deeds) doDeed(pet, deed);
    for (const window of WINDOWS) {
      pet.windowMs[window] = Math.min(pet.windowMs[window], Math.max(before[window], shown.windowMs[window]));
    }
    settle(pet);
    const { state, stateMs, formerState, formerMs } = shown;
    if (pet.state === state) Object.assign(pet, { stateMs, formerState, formerMs });
  }
}
