import type { ToastMessage } from '../../protocol/notice-messages.ts';
import { List } from '../../runtime/list.ts';
import { Text } from '../../runtime/text.ts';
import { MAX_TOAST_BYTES } from '../../spec/notices.ts';
import type { Keyboard } from '../keyboard.ts';

const TOAST_MS = 3000;
const MAX_TOASTS = 4;

/** Lines that say what has gone wrong, and take no keys. They show one after another. */
export class Toasts {
  readonly waiting = new List<ToastMessage, typeof MAX_TOASTS>(MAX_TOASTS);
  private shownMs = 0;

  add(toast: ToastMessage): void {
    const { waiting } = this;
    // One that would pass by itself is old news now.
    if (waiting.length > 0 && !waiting.at(waiting.length - 1).stays) waiting.removeAt(waiting.length - 1);
    if (waiting.isFull()) waiting.removeAt(waiting.length - 1);
    if (waiting.length === 0) this.shownMs = 0;
    waiting.push(toast);
  }

  say(text: string, stays: boolean): void {
    this.add({ text: new Text(MAX_TOAST_BYTES, text), stays });
  }

  /** While the first is on the screen. */
  poll(keyboard: Keyboard, elapsedMs: number): void {
    if (this.waiting.length === 0) return;
    this.shownMs += Math.min(elapsedMs, TOAST_MS - this.shownMs);
    if (this.shownMs < TOAST_MS || (this.waiting.at(0).stays && !keyboard.anyWentDown)) return;
    this.waiting.removeAt(0);
    this.shownMs = 0;
  }
}
