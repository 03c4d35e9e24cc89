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
  private readonly openCalls = new Set<() => void>();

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
    const { answer, hangUp } = this.post('/hooks/claude', `?answer=${+waits}`, raw);
    return { decision: answer.then((text) => text ?? ''), hangUp };
  }

  /** Gives nothing if the desktop stops before it answers. */
  call(path: string, body: object): Promise<string | undefined> {
    return this.post(path, '', body).answer;
  }

  stop(): void {
    this.removeAllListeners().desktop.stop();
    for (const cutOff of this.openCalls) cutOff();
  }

  private post(path: string, query: string, body: object): { answer: Promise<string | undefined>; hangUp(): void } {
    const bytes = Buffer.from(JSON.stringify(body));
    const headers = { 'content-length': bytes.length };
    const request = Object.assign(Readable.from([bytes]), { url: path + query, headers });
    const response = new EventEmitter();
    const answer = new Promise<string | undefined>((resolve) => {
      const end = (text?: string): void => {
        this.openCalls.delete(end);
        resolve(text?.slice(text.indexOf('\n') + 1));
      };
      this.openCalls.add(end);
      Object.assign(response, { writeHead: () => ({ end }) });
    });
    void this.desktop.routes[`POST ${path}`]({ request, response, caller: 'script' } as unknown as Exchange);
    return { answer, hangUp: () => response.emit('close') };
  }

  private showPanels(): void {
    const { loop, notices } = this.desktop;
    const panels = new Panels(loop.pet, notices);
    this.panels = panels;
    Object.defineProperty(loop, 'hasWindow', { value: true });
    loop.on('advance', (elapsedMs) => panels.advance(elapsedMs)).on('tick', () => panels.refresh());
  }
}
