import { EventEmitter } from 'node:events';
import { Duplex, Readable } from 'node:stream';
import { type Desktop, startDesktop } from '../../app/start-desktop.ts';
import { type Exchange, LOOPBACK } from '../../base/http/server.ts';
import type { Home } from '../../base/store/home.ts';
import { Listener } from '../../device/link/listener.ts';
import type { Raw } from '../../features/agents/signals/signal.ts';
import { Panels } from '../../pet/panels/panels.ts';

/** Where each platform takes the other to be. */
export const OTHER_END = { address: LOOPBACK, port: 1 };

/** A hook that has been sent. */
export interface Call {
  /** What the hook would print, which is empty unless a person answered. */
  decision: Promise<string>;
  hangUp(): void;
}

/** The real desktop, from its start to its end, with the simulation's wires in place of its socket and serial port. */
export class Computer extends EventEmitter<{ udp: [Buffer]; usb: [Buffer] }> {
  /** What would stand beside the pet, if there is a window. */
  panels?: Panels;
  private usb?: Duplex;

  private constructor(readonly desktop: Desktop) {
    super();
  }

  static async start(home: Home, hasWindow: boolean): Promise<Computer> {
    const options = { bind: LOOPBACK, udpPort: 0, httpPort: 0, headless: true, serial: 'off' };
    let computer: Computer | undefined;
    // Before the start, which takes hold of this method. The real socket is never used.
    Listener.prototype.send = (_, packet) => void computer?.emit('udp', Buffer.from(packet));
    computer = new Computer(await startDesktop(home, options));
    if (hasWindow) computer.showPanels();
    return computer;
  }

  hearUdp(packet: Buffer): void {
    this.desktop.listener.receive(packet, OTHER_END);
  }

  hearUsb(bytes: Buffer): void {
    this.usb?.emit('data', bytes);
  }

  plug(isPlugged: boolean): void {
    const { cable } = this.desktop.keeper;
    this.usb?.destroy();
    this.usb = undefined;
    if (!isPlugged) return;
    const write = (bytes: Buffer, _: unknown, done: () => void): void => {
      this.emit('usb', bytes);
      done();
    };
    this.usb = new Duplex({ read() {}, write });
    cable.take({ path: 'virtual', stream: this.usb, close: async () => {} });
  }

  /** Through the route that a real hook posts to. */
  hook(raw: Raw, waits: boolean): Call {
    const request = Object.assign(Readable.from([Buffer.from(JSON.stringify(raw))]), { url: `/?answer=${+waits}` });
    const response = new EventEmitter();
    const decision = new Promise<string>((resolve) => {
      const end = (body: string): void => resolve(body.slice(body.indexOf('\n') + 1));
      Object.assign(response, { writeHead: () => ({ end }) });
    });
    void this.desktop.routes['POST /hooks/claude']({ request, response, caller: 'script' } as unknown as Exchange);
    return { decision, hangUp: () => response.emit('close') };
  }

  private showPanels(): void {
    const { loop, notices } = this.desktop;
    const panels = new Panels(loop.pet, notices);
    this.panels = panels;
    Object.defineProperty(loop, 'hasWindow', { value: true });
    loop.on('advance', (elapsedMs) => panels.advance(elapsedMs)).on('tick', () => panels.refresh());
  }
}
