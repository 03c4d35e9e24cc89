import { EventEmitter } from 'node:events';
import { enterEvent, keepCompany } from '../../../shared/pet/grow.ts';
import { type Ledger, promote } from '../../../shared/pet/ledger.ts';
import type { PetEvent } from '../../../shared/spec/events.ts';
import { MINUTE_MS } from '../../../shared/spec/limits.ts';

const ENDINGS: PetEvent[] = ['turn-end', 'turn-fail', 'turn-cancel', 'session-end', 'task-done'];

/** Keeps the ledger of the living pet. Only the desktop does, so an event is entered once whichever platform leads. */
export class Growth extends EventEmitter<{ change: [] }> {
  /** A level that a ticked item has earned waits for the turn's end, lest its celebration be taken for that. */
  private isHoldingBack = false;

  constructor(
    readonly ledger: Ledger,
    private readonly pet: { cheer(): void },
    private readonly nowMs: () => number = Date.now,
  ) {
    super();
  }

  enter(event: PetEvent, wasInTurn: boolean): void {
    const { ledger } = this;
    const before = ledger.experience + ledger.tallies.failures;
    enterEvent(ledger, event, wasInTurn, this.minute);
    const isReleased = this.isHoldingBack && ENDINGS.includes(event);
    if (isReleased) this.isHoldingBack = false;
    if (isReleased || ledger.experience + ledger.tallies.failures !== before) this.settle();
  }

  creditTask(isInTurn = true): void {
    enterEvent(this.ledger, 'task-done', true, this.minute);
    this.isHoldingBack ||= isInTurn;
    this.settle();
  }

  advance(elapsedMs: number): void {
    if (keepCompany(this.ledger, elapsedMs)) this.settle();
  }

  private get minute(): number {
    return Math.floor(this.nowMs() / MINUTE_MS);
  }

  private settle(): void {
    if (!this.isHoldingBack && promote(this.ledger, this.minute)) this.pet.cheer();
    this.emit('change');
  }
}
