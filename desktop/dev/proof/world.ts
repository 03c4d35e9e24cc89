import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { writePairing } from '../../device/pairing-file.ts';
import { writeSetting } from '../../features/settings/settings-file.ts';
import { BenchTop } from '../testing/bench-top.ts';
import { KEY } from '../testing/two-ends.ts';
import { Agenda } from './agenda.ts';
import { Computer, OTHER_END } from './computer.ts';
import { Dice } from './dice.ts';
import { VirtualHome } from './virtual-home.ts';
import type { VirtualSystem } from './virtual-system.ts';
import { Wires } from './wires.ts';

export const TICK_MS = 10;
const CLOCK_WRAPS_MS = 2 ** 32;

interface WorldEvents {
  started: [Computer];
  stopped: [wasKilled: boolean];
  deviceOff: [];
  step: [];
  /** The owner is about to press one. */
  key: [];
  /** A line of the device's serial output, whether or not the cable carries it. */
  line: [string];
  note: [string];
}

/** The real desktop and the real firmware, paired, on one virtual clock. All that happens follows from the seed. */
export class World extends EventEmitter<WorldEvents> {
  readonly dice: Dice;
  readonly wires: Wires;
  readonly bench: BenchTop;
  readonly home = new VirtualHome();
  readonly hasWindow: boolean;
  /** Missing while the desktop is not running. */
  computer?: Computer;
  /** It starts or quits as the next step begins. */
  wantsDesktop = true;
  /** It then has no chance to save anything. */
  killsDesktop = false;
  isDeviceOn = false;
  /** Agents, owner and faults are then held where they are. */
  isCalm = false;
  /** The agents then go on again, but only to finish their turns and take their prompts. */
  isWindingUp = false;
  private readonly plans = new Agenda();
  private readonly agentPlans = new Agenda();
  private readonly deviceAheadMs: number;

  constructor(
    readonly system: VirtualSystem,
    seed: number,
  ) {
    super();
    system.reset(seed);
    console.error = (warning) => this.note(`the desktop warns: ${warning}`);
    this.dice = new Dice(seed);
    this.wires = new Wires(this.dice, () => system.nowMs);
    this.hasWindow = this.dice.chance(50);
    this.deviceAheadMs = CLOCK_WRAPS_MS - this.dice.roll(0, 20_000);

    const bench = new BenchTop();
    this.bench = bench;
    bench.trustsConsoleKeys = false;
    bench.store('pairing', { key: KEY.toString('hex') });
    bench.onUdp = (packet) => this.wires.sendUdp('toDesktop', packet, (bytes) => this.computer?.hearUdp(bytes));
    bench.onSerial = (output) =>
      this.wires.sendUsb('toDesktop', Buffer.from(output), (bytes) => this.computer?.hearUsb(bytes));
    writePairing(this.home, { device: bench.serialNumber, key: KEY.toString('hex') });
    writeSetting(this.home, 'sound', false);
  }

  get nowMs(): number {
    return this.system.nowMs;
  }

  note(what: string): void {
    this.emit('note', what);
  }

  /** For the owner and the faults: a while between these two. */
  pause(leastMs: number, mostMs = leastMs): Promise<void> {
    return new Promise((resolve) => this.plans.add(this.nowMs + this.dice.roll(leastMs, mostMs), resolve));
  }

  /** The same for the agents. */
  work(leastMs: number, mostMs = leastMs): Promise<void> {
    return new Promise((resolve) => this.agentPlans.add(this.nowMs + this.dice.roll(leastMs, mostMs), resolve));
  }

  windUp(): void {
    this.note('the agents wind up');
    this.isWindingUp = true;
    this.agentPlans.runUntil(Infinity);
  }

  setDevicePower(isOn: boolean): void {
    if (isOn === this.isDeviceOn) return;
    this.note(`the device is ${isOn ? 'on' : 'off'}`);
    this.isDeviceOn = isOn;
    // Its port goes and comes with it.
    this.computer?.plug(isOn && this.wires.isPlugged);
    if (!isOn) return void this.emit('deviceOff');
    this.bench.nowMs = this.nowMs + this.deviceAheadMs;
    this.bench.boot().device.type('trace on\n');
  }

  plug(isPlugged: boolean): void {
    if (isPlugged === this.wires.isPlugged) return;
    this.note(`the cable is ${isPlugged ? 'plugged in' : 'pulled'}`);
    if (isPlugged) this.wires.isPlugged = true;
    else this.wires.pull();
    this.computer?.plug(isPlugged && this.isDeviceOn);
  }

  async run(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= TICK_MS) await this.step(TICK_MS);
  }

  /** Both platforms find that this long has passed since they last looked. */
  async step(elapsedMs: number): Promise<void> {
    const { system, bench } = this;
    if (this.wantsDesktop && !this.computer) await this.startComputer();
    if (!this.wantsDesktop) this.stopComputer();
    system.nowMs += elapsedMs;
    system.timers.runUntil(this.nowMs);
    this.wires.deliver();
    bench.nowMs = this.nowMs + this.deviceAheadMs;
    if (this.isDeviceOn) bench.device.tick();
    for (const line of bench.takeOutput().split('\n')) if (line) this.emit('line', line);
    if (!this.isCalm) this.plans.runUntil(this.nowMs);
    if (!this.isCalm || this.isWindingUp) this.agentPlans.runUntil(this.nowMs);
    // Every promise that can settle does.
    await setImmediate();
    this.emit('step');
  }

  async end(): Promise<void> {
    this.stopComputer();
    await setImmediate();
    this.home.remove();
  }

  private async startComputer(): Promise<void> {
    const { bench, wires } = this;
    const computer = await Computer.start(this.home, this.hasWindow);
    computer.on('udp', (packet) =>
      wires.sendUdp('toDevice', packet, (bytes) => bench.device.receive(bytes, OTHER_END)),
    );
    computer.on('usb', (line) => wires.sendUsb('toDevice', line, (bytes) => bench.device.type(bytes)));
    computer.plug(wires.isPlugged && this.isDeviceOn);
    this.computer = computer;
    this.note('the desktop starts');
    this.emit('started', computer);
  }

  private stopComputer(): void {
    if (!this.computer) return;
    this.note(this.killsDesktop ? 'the desktop is killed' : 'the desktop quits');
    this.home.isFrozen = this.killsDesktop;
    this.computer.stop();
    this.home.isFrozen = false;
    this.computer = undefined;
    this.system.timers.clear();
    this.emit('stopped', this.killsDesktop);
  }
}
