import type { Pet } from '../pet/pet.ts';
import { LAST_STEERING } from './beacon.ts';

/** A number that differs between two packets if an arrow key has moved the pet between them. */
export class Steering {
  private count = 0;
  private wasLed = false;
  private hasMoved = false;

  /** Once a tick. Keys that were held on the last tick have moved the pet on this one. */
  poll(pet: Pet): void {
    this.hasMoved = this.hasMoved || this.wasLed;
    this.wasLed = pet.led;
  }

  take(): number {
    if (this.hasMoved) this.count = (this.count + 1) & LAST_STEERING;
    this.hasMoved = false;
    return this.count;
  }
}
