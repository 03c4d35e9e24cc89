import { div } from '../runtime/integer.ts';

const BATTERY_EVERY_MS = 1000;
const BATTERY_READINGS = 8;

/** The battery's level. The voltage sags with every burst of Wi-Fi, so the readings are smoothed. */
export class Battery {
  private sum: number | undefined = undefined;
  private dueInMs = 0;

  get percent(): number | undefined {
    return this.sum === undefined ? undefined : div(this.sum, BATTERY_READINGS);
  }

  /** Says whether it is time for a reading. */
  poll(elapsedMs: number): boolean {
    const isDue = elapsedMs >= this.dueInMs;
    this.dueInMs = isDue ? BATTERY_EVERY_MS : this.dueInMs - elapsedMs;
    return isDue;
  }

  /** A negative reading means that the board cannot tell. */
  add(reading: number): void {
    if (reading < 0) return;
    const sum = this.sum ?? reading * BATTERY_READINGS;
    this.sum = sum - div(sum, BATTERY_READINGS) + reading;
  }
}
