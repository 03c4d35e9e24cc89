import type { Direction } from '../testing/two-ends.ts';
import { Agenda } from './agenda.ts';
import type { Dice } from './dice.ts';

interface Air {
  lossPercent: number;
  copyPercent: number;
  /** Each copy takes its own time, so they overtake one another. */
  mostDelayMs: number;
  cut: Direction[];
}

const CLEAR_AIR: Air = { lossPercent: 0, copyPercent: 0, mostDelayMs: 0, cut: [] };

type Landing = (bytes: Buffer) => void;

/** The air and the cable between the two platforms. */
export class Wires {
  air = CLEAR_AIR;
  isPlugged = false;
  /** A cable may work one way only. */
  cableCut?: Direction;
  readonly counts = { lost: 0, copied: 0, overtaken: 0 };
  private readonly inAir = new Agenda();
  private readonly inCable: { bytes: Buffer; land: Landing }[] = [];
  private readonly latestDueMs = { toDevice: 0, toDesktop: 0 };

  constructor(
    private readonly dice: Dice,
    private readonly nowMs: () => number,
  ) {}

  sendUdp(direction: Direction, packet: Buffer, land: Landing): void {
    const { air, dice, counts } = this;
    if (air.cut.includes(direction) || dice.chance(air.lossPercent)) {
      counts.lost++;
      return;
    }
    const dueMs = this.nowMs() + dice.roll(0, air.mostDelayMs);
    if (dueMs < this.latestDueMs[direction]) counts.overtaken++;
    this.latestDueMs[direction] = dueMs;
    this.inAir.add(dueMs, () => land(packet));
    if (!dice.chance(air.copyPercent)) return;
    counts.copied++;
    this.sendUdp(direction, packet, land);
  }

  sendUsb(direction: Direction, bytes: Buffer, land: Landing): void {
    if (this.isPlugged && this.cableCut !== direction) this.inCable.push({ bytes, land });
  }

  /** What was on its way is cut off at any byte. */
  pull(): void {
    this.isPlugged = false;
    const [first] = this.inCable.splice(0);
    first?.land(first.bytes.subarray(0, this.dice.roll(0, first.bytes.length)));
  }

  mend(): void {
    this.air = CLEAR_AIR;
    this.cableCut = undefined;
    this.inAir.runUntil(Number.POSITIVE_INFINITY);
  }

  deliver(): void {
    for (const { bytes, land } of this.inCable.splice(0)) land(bytes);
    this.inAir.runUntil(this.nowMs());
  }
}
