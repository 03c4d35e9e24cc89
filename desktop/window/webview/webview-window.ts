import type { ChildProcess } from 'node:child_process';
import type { Point } from '../../base/picture/geometry.ts';
import type { Picture } from '../../base/picture/picture.ts';
import { HeldButtons } from '../held-buttons.ts';
import { NoDisplayError, type PetWindow, type Screen, type WindowEvents } from '../window.ts';
import type { Changes, ChildMessage } from './messages.ts';
import { startChild } from './start-child.ts';

const STARTUP_LIMIT_MS = 60_000;

/** `childScript` is the path of the bundle made from child.ts. */
export async function openWebviewWindow(events: WindowEvents, childScript: string): Promise<PetWindow> {
  const window = new WebviewWindow(startChild(childScript), events);
  await window.opened;
  return window;
}

/** Stands in for the window that the child holds, and answers from what the child last reported. */
class WebviewWindow implements PetWindow {
  readonly opened: Promise<void>;
  private state: 'starting' | 'open' | 'closed' = 'starting';
  private readonly buttons: HeldButtons;
  /** A page knows only the screen that it is on. */
  private knownScreens: Screen[] = [];
  private pointerAt: Point | undefined;
  private unsent: Changes | undefined;
  private isSending = false;

  constructor(
    private readonly child: ChildProcess,
    private readonly events: WindowEvents,
  ) {
    this.buttons = new HeldButtons(events);
    this.opened = new Promise((resolve, reject) => {
      const fail = (reason: string) => {
        clearTimeout(startupLimit);
        const stateBefore = this.state;
        this.close();
        if (stateBefore === 'starting') reject(new NoDisplayError(reason));
        if (stateBefore === 'open') events.lost(reason);
      };
      const startupLimit = setTimeout(fail, STARTUP_LIMIT_MS, 'the webview did not start in time');

      child.on('error', (error) => fail(`the webview's process failed (${error.message})`));
      child.on('exit', (code, signal) => {
        const what = this.state === 'starting' ? 'could not open a window' : 'ended';
        fail(`the webview ${what} (${signal ?? `exit code ${code}`})`);
      });
      child.on('message', (message: ChildMessage) => {
        if (this.state === 'closed') return;
        if (message.kind === 'failed') return fail(message.reason);
        if (message.kind === 'screen' && this.state === 'starting') {
          clearTimeout(startupLimit);
          this.state = 'open';
          resolve();
        }
        this.receive(message);
      });
    });
  }

  show({ width, height, zoom, rgba }: Picture, topLeft?: Point): void {
    // Copied, because the caller may draw on it again before it is sent.
    this.change({ picture: { width, height, zoom, rgba: new Uint8Array(rgba) }, ...(topLeft && { topLeft }) });
  }

  moveTo({ x, y }: Point): void {
    this.change({ topLeft: { x, y } });
  }

  screens(): Screen[] {
    return this.knownScreens;
  }

  pointer(): Point | undefined {
    return this.state === 'open' ? this.pointerAt : undefined;
  }

  close(): void {
    this.state = 'closed';
    this.buttons.stopWaiting();
    // It has nothing to save, and may be stuck in native code.
    this.child.kill('SIGKILL');
  }

  private receive(message: Exclude<ChildMessage, { kind: 'failed' }>): void {
    if (message.kind === 'screen') this.knownScreens = [{ name: '', area: message.workArea, scale: 1 }];
    else if (message.kind === 'pointer') this.pointerAt = message.at;
    else if (message.kind === 'allUp') this.buttons.seenAllUp();
    else if (message.kind === 'scrolled') this.events.scrolled(message.lines, message.at);
    else this.buttons[message.kind](message.button, message.at);
  }

  private change(changes: Changes): void {
    this.unsent = { ...this.unsent, ...changes };
    this.sendChanges();
  }

  /** One message at a time, so that a slow child skips pictures and they do not pile up here. */
  private sendChanges(): void {
    if (this.state !== 'open' || this.isSending || !this.unsent) return;
    this.isSending = true;
    this.child.send(this.unsent, () => {
      this.isSending = false;
      this.sendChanges();
    });
    this.unsent = undefined;
  }
}
