import { createHash, randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { EventEmitter } from 'node:events';
import type { Canvas } from '../../shared/draw/canvas.ts';
import { defaults } from '../../shared/runtime/schema.ts';
import { NETWORK } from '../../shared/spec/network.ts';
import { encodeNetwork } from '../generated/network.ts';
import type { Home } from '../store/home.ts';
import { loadProgram } from '../wasm/programs.ts';
import type { Tone } from './messages.ts';
import { type Surroundings, VirtualCardputer } from './virtual-cardputer.ts';
import { VIRTUAL_ACCESS_POINTS, VIRTUAL_NETWORK } from './virtual-radio.ts';

const TICK_MS = 10;
const FLASH_FILE = 'simulator/flash.bin';
const BROADCAST = '255.255.255.255';

export interface Destination {
  host: string;
  port: number;
}

/** What a new simulator has stored: it is already on its virtual network. */
function factoryRecord(name: string): Uint8Array | undefined {
  if (name !== 'network') return undefined;
  const network = defaults(NETWORK);
  network.ssid.append(VIRTUAL_NETWORK.ssid);
  return Buffer.from(encodeNetwork(network));
}

/** The virtual Cardputer on the real clock, with a real socket, storage in a folder, and a power switch. */
export class Simulator extends EventEmitter<{
  serial: [Uint8Array];
  frame: [Canvas];
  power: [boolean];
  tone: [Tone];
  backlight: [number];
}> {
  /** Missing while the power is off. */
  device?: VirtualCardputer;
  private readonly socket = createSocket('udp4');
  private timer?: NodeJS.Timeout;
  private hasWarned = false;

  private constructor(
    private readonly firmware: WebAssembly.Module,
    private readonly home: Home,
    private readonly to: Destination,
  ) {
    super();
  }

  /** `to` takes the place of the broadcast: the socket is never allowed to make one. */
  static async load(home: Home, to: Destination): Promise<Simulator> {
    return new Simulator(await loadProgram('simulator'), home, to);
  }

  /** Takes effect at the next power-on. */
  writeFlash(image: Uint8Array): void {
    this.home.write(FLASH_FILE, Buffer.from(image));
  }

  setPower(isOn: boolean): void {
    if (isOn === (this.device !== undefined)) return;
    clearInterval(this.timer);
    this.device = isOn ? new VirtualCardputer(this.firmware, this.surroundings()) : undefined;
    this.tellTime();
    this.timer = isOn ? setInterval(() => this.device?.tick(), TICK_MS) : undefined;
    this.emit('power', isOn);
  }

  stop(): void {
    this.setPower(false);
    this.socket.close();
  }

  /** A real device has no clock either, until someone tells it the time. */
  private tellTime(): void {
    this.device?.type(`time ${new Date().toTimeString().slice(0, 8)}\n`);
  }

  private send(host: string, port: number, packet: Uint8Array): void {
    this.socket.send(packet, port, host, (error) => {
      if (!error || this.hasWarned) return;
      this.hasWarned = true;
      console.error(`The simulator cannot send to ${host}:${port} (${error.message}). Check --to.`);
    });
  }

  private surroundings(): Surroundings {
    const { home, to } = this;
    const fileOf = (name: string): string => `simulator/${name}.json`;
    return {
      // One home is one device, on every start.
      serialNumber: createHash('sha256').update(home.folder).digest().readUInt32LE(),
      nowMs: () => performance.now(),
      randomBits: () => randomInt(2 ** 32),
      accessPoints: () => VIRTUAL_ACCESS_POINTS,
      onRestart: () => this.tellTime(),
      playTone: (tone) => this.emit('tone', tone),
      setBacklight: (percent) => this.emit('backlight', percent),
      sendUdp: (address, port, packet) =>
        address === BROADCAST ? this.send(to.host, to.port, packet) : this.send(address, port, packet),
      writeSerial: (bytes) => {
        this.emit('serial', bytes);
        return bytes.length;
      },
      loadFlash: () => home.read(FLASH_FILE) ?? new Uint8Array(),
      batteryPercent: () => 100,
      showFrame: (screen) => this.emit('frame', screen),
      loadRecord: (name) => home.read(fileOf(name)) ?? factoryRecord(name),
      saveRecord: (name, record) => {
        try {
          home.write(fileOf(name), Buffer.from(record));
          return true;
        } catch (error) {
          console.error((error as Error).message);
          return false;
        }
      },
    };
  }
}
