import { EventEmitter } from 'node:events';
import koffi from 'koffi';
import { NoDisplayError } from '../window.ts';
import { decodeEvent, EVENT_BYTES, type XEvent } from './events.ts';
import { catchFailures } from './failures.ts';
import { loadXlib, type Pointer, type Xid, type Xlib } from './xlib.ts';

/** A connection to the X server, served by Node's event loop: it costs nothing while nothing happens. */
export class Connection extends EventEmitter<{ event: [XEvent]; closing: []; lost: [reason: string] }> {
  readonly xlib: Xlib;
  readonly display: Pointer;
  readonly root: Xid;
  private readonly socket: ReturnType<typeof koffi.node.poll>;
  private readonly stopCatchingFailures: () => void;
  private readonly eventBytes = Buffer.alloc(EVENT_BYTES);
  private state: 'open' | 'failed' | 'closed' = 'open';

  constructor(displayName: string | undefined) {
    super();
    if (!displayName) throw new NoDisplayError('DISPLAY is not set');
    this.xlib = loadXlib();
    // In kilobytes. With room for a whole frame, the server is woken once for it and not twice.
    process.env.XLIBBUFFERSIZE ??= '192';
    const display = this.xlib.XOpenDisplay(displayName);
    if (!display) throw new NoDisplayError(`the X display "${displayName}" could not be opened`);
    this.display = display;
    this.root = this.xlib.XDefaultRootWindow(display);
    this.stopCatchingFailures = catchFailures(this.xlib, display, (reason) => this.fail(reason));
    this.socket = koffi.node.poll(this.xlib.XConnectionNumber(display), { readable: true }, () => this.dispatch());
  }

  /** Makes some calls to Xlib and sends them off, unless the connection is gone. */
  send<Result>(calls: () => Result): Result | undefined {
    if (this.state !== 'open') return undefined;
    const result = calls();
    this.flush();
    return result;
  }

  flush(): void {
    if (!this.hasEvents()) return;
    this.xlib.XFlush(this.display);
    // Any call may move events from the socket to Xlib's queue, where the event loop cannot see them.
    setImmediate(() => this.dispatch());
  }

  atom(name: string): Xid {
    return this.xlib.XInternAtom(this.display, name, 0);
  }

  nameOf(atom: Xid): string {
    const text = this.xlib.XGetAtomName(this.display, atom);
    if (!text) return '';
    const name: string = koffi.decode(text, 'char', -1);
    this.xlib.XFree(text);
    return name;
  }

  /** Gives the connection up. It is closed later, because Xlib may be in the middle of a call. */
  fail(reason: string): void {
    if (this.state !== 'open') return;
    this.state = 'failed';
    setImmediate(() => {
      if (this.state === 'closed') return;
      this.close();
      this.emit('lost', reason);
    });
  }

  close(): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.emit('closing');
    this.socket.close();
    this.xlib.XCloseDisplay(this.display);
    this.stopCatchingFailures();
  }

  /** If there are none, this also flushes the requests that Xlib has buffered. */
  private hasEvents(): boolean {
    return this.state === 'open' && this.xlib.XPending(this.display) > 0;
  }

  private dispatch(): void {
    while (this.hasEvents()) {
      this.xlib.XNextEvent(this.display, this.eventBytes);
      const event = decodeEvent(this.eventBytes);
      if (event) this.emit('event', event);
    }
  }
}
