import type { ChildProcess } from 'node:child_process';
import { NoDisplayError, type PetWindow, type Picture, type Point, type Rect, type WindowEvents } from '../window.ts';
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
  private area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private pointerAt: Point | undefined;
  private unsent: Changes | undefined;
  private isSending = false;

  constructor(
    private readonly child: ChildProcess,
    private readonly events: WindowEvents,
  ) {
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

  show({ width, height, rgba }: Picture, topLeft?: Point): void {
    // Copied, because the caller may draw on it again before it is sent.
    this.change({ picture: { width, height, rgba: new Uint8Array(rgba) }, ...(topLeft && { topLeft }) });
  }

  moveTo({ x, y }: Point): void {
    this.change({ topLeft: { x, y } });
  }

  workArea(): Rect {
    return this.area;
  }

  pointer(): Point | undefined {
    return this.state === 'open' ? this.pointerAt : undefined;
  }

  close(): void {
    this.state = 'closed';
    // It has nothing to save, and may be stuck in native code.
    this.child.kill('SIGKILL');
  }

  private receive(message: Exclude<ChildMessage, { kind: 'failed' }>): void {
    if (message.kind === 'screen') this.area = message.workArea;
    else if (message.kind === 'pointer') this.pointerAt = message.at;
    else this.events[message.kind](message.button, message.at);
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
