import { advance } from '../../../shared/pet/advance.ts';
import { type Pet, TIMERS } from '../../../shared/pet/pet.ts';
import { settle } from '../../../shared/pet/settle.ts';
import { SILENCE_MS } from '../../../shared/protocol/beacon.ts';
import type { Report, Snapshot } from '../../../shared/protocol/snapshot.ts';
import { restoreSnapshot } from '../../../shared/protocol/snapshot-of.ts';
import { copy } from '../../../shared/runtime/value.ts';
import { DAY_MS } from '../../../shared/spec/limits.ts';
import { JITTER_MS } from './beacon-follower.ts';
import { applyCommand, type PetCommand } from './pet-command.ts';

/** Keeps the desktop's pet equal to a paired device's. Between snapshots the same engine runs on by itself. */
export class SnapshotFollower {
  /** The device's clock, as far as we have run its pet. */
  private atMs: number;
  private silentMs = 0;

  constructor(
    private readonly pet: Pet,
    public report: Report,
  ) {
    pet.platform = 'device';
    this.atMs = report.atMs;
  }

  get isSilent(): boolean {
    return this.silentMs >= SILENCE_MS;
  }

  /** `unseen` are the commands that had not reached the device when it took the snapshot. */
  hear(snapshot: Snapshot, report: Report, unseen: PetCommand[]): void {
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

  /** The commands have been showing for a while, so the timers that they started go on from there and do not begin again. */
  private replay(commands: PetCommand[], shown: Pet): void {
    const { pet } = this;
    const before = copy(pet.timerMs);
    for (const command of commands) applyCommand(pet, command);
    for (const timer of TIMERS) {
      pet.timerMs[timer] = Math.min(pet.timerMs[timer], Math.max(before[timer], shown.timerMs[timer]));
    }
    settle(pet);
    const { state, stateMs, formerState, formerMs } = shown;
    if (pet.state === state) Object.assign(pet, { stateMs, formerState, formerMs });
  }
}
