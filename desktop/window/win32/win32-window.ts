import { isWithin, type Point } from '../../base/picture/geometry.ts';
import { type Picture, shownSize } from '../../base/picture/picture.ts';
import { HeldButtons } from '../held-buttons.ts';
import {
  type Button,
  LINES_PER_NOTCH,
  NoDisplayError,
  type PetWindow,
  type Screen,
  type WindowEvents,
} from '../window.ts';
import { type Message, win32 } from './api.ts';
import { createWindow } from './create-window.ts';
import { readScreens } from './screens.ts';
import { Surface } from './surface.ts';

/** Node's event loop cannot wait for a window's messages. They are looked for often only while a click could come. */
const PumpMs = { pointedAt: 16, alone: 250 };
const REMOVE_MESSAGE = 1;
const DESTROY = 0x2;
/** WM_SETTINGCHANGE, WM_DISPLAYCHANGE and WM_DPICHANGED. */
const SCREEN_CHANGES = [0x1a, 0x7e, 0x2e0];
const CLICKS: Partial<Record<number, ['pressed' | 'released', Button]>> = {
  513: ['pressed', 'left'],
  514: ['released', 'left'],
  516: ['pressed', 'right'],
  517: ['released', 'right'],
};
const WHEEL = 0x20a;
const WHEEL_STEPS_PER_NOTCH = 120;
const MOUSE_KEYS = [1, 2];
const TOPMOST = -1;
const Place = { keepSize: 0x1, noActivate: 0x10, show: 0x40 };

export class Win32Window implements PetWindow {
  private isDestroyed = false;
  private haveScreensChanged = false;
  private readonly window = createWindow((message) => {
    this.isDestroyed ||= message === DESTROY;
    this.haveScreensChanged ||= SCREEN_CHANGES.includes(message);
  });
  private readonly buttons: HeldButtons;
  private knownScreens = readScreens();
  private surface?: Surface;
  private topLeft: Point = { x: 0, y: 0 };
  private isOpen = true;
  private isPointedAt = false;
  private hasCapture = false;
  private nextPump?: NodeJS.Timeout;

  constructor(private readonly events: WindowEvents) {
    this.buttons = new HeldButtons(events);
    if (this.knownScreens.length === 0) {
      this.close();
      throw new NoDisplayError('Windows lists no monitor');
    }
    this.pumpLater();
  }

  show(picture: Picture, topLeft?: Point): void {
    const { width, height } = shownSize(picture);
    if (!this.isOpen) return;
    const isFirst = !this.surface;
    if (this.surface?.width !== width || this.surface.height !== height) {
      this.surface?.free();
      this.surface = new Surface(width, height);
    }
    if (topLeft) this.topLeft = rounded(topLeft);
    this.surface.showIn(this.window.handle, picture, this.topLeft);
    if (isFirst) this.place(Place.show);
  }

  moveTo(topLeft: Point): void {
    this.topLeft = rounded(topLeft);
    if (this.isOpen) this.place();
  }

  screens(): Screen[] {
    return this.knownScreens;
  }

  pointer(): Point | undefined {
    const at = { x: 0, y: 0 };
    if (!this.isOpen) return undefined;
    if (this.buttons.isAnyHeld && MOUSE_KEYS.every((key) => win32.GetAsyncKeyState(key) >= 0)) this.buttons.seenAllUp();
    // The lock screen keeps the pointer to itself.
    if (!win32.GetCursorPos(at)) return undefined;
    const wasPointedAt = this.isPointedAt;
    const { width = 0, height = 0 } = this.surface ?? {};
    this.isPointedAt = isWithin(at, { ...this.topLeft, width, height });
    if (this.isPointedAt && !wasPointedAt) this.pumpLater();
    return at;
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    clearTimeout(this.nextPump);
    this.buttons.stopWaiting();
    this.window.destroy();
    this.surface?.free();
  }

  private place(flags = 0): void {
    const { x, y } = this.topLeft;
    win32.SetWindowPos(this.window.handle, TOPMOST, x, y, 0, 0, Place.keepSize | Place.noActivate | flags);
  }

  private pumpLater(): void {
    clearTimeout(this.nextPump);
    const isBusy = this.isPointedAt || this.buttons.isAnyHeld;
    this.nextPump = setTimeout(() => this.pump(), isBusy ? PumpMs.pointedAt : PumpMs.alone);
  }

  private pump(): void {
    this.pumpLater();
    const message: Partial<Message> = {};
    while (this.isOpen && win32.PeekMessageW(message, null, 0, 0, REMOVE_MESSAGE)) this.handle(message as Message);
    if (this.hasCapture && !this.buttons.isAnyHeld) this.hasCapture = !win32.ReleaseCapture();
    if (this.haveScreensChanged) {
      this.haveScreensChanged = false;
      const screens = readScreens();
      // While a laptop changes monitors it may have none.
      if (screens.length > 0) this.knownScreens = screens;
    }
    if (this.isOpen && this.isDestroyed) {
      this.close();
      this.events.lost('another program closed the window');
    }
  }

  private handle(message: Message): void {
    if (message.window === this.window.handle && message.message === WHEEL) {
      // The signed high word counts upwards.
      const steps = Number(BigInt.asIntN(16, BigInt(message.wParam) >> 16n));
      this.events.scrolled((-steps * LINES_PER_NOTCH) / WHEEL_STEPS_PER_NOTCH, { ...message.at });
      return;
    }
    const click = message.window === this.window.handle && CLICKS[message.message];
    if (!click) {
      win32.DispatchMessageW(message);
      return;
    }
    const [kind, button] = click;
    // With the capture, the release comes here wherever the pointer is by then.
    if (kind === 'pressed') win32.SetCapture(this.window.handle);
    this.hasCapture ||= kind === 'pressed';
    this.buttons[kind](button, { ...message.at });
  }
}

function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}
