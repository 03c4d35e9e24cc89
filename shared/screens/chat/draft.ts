import { clamp } from '../../maths/fixed.ts';
import { Text } from '../../runtime/text.ts';
import { MAX_TYPED_BYTES } from '../../spec/chat.ts';
import { KEYS } from '../../spec/keyboard.ts';
import type { Keyboard } from '../keyboard.ts';

/** Room for a message that has come back, a space, and a whole new one. */
const DRAFT_BYTES = 2 * MAX_TYPED_BYTES + 1;

/** The message that is being typed, with a cursor. The keyboard has only ASCII. */
export class Draft {
  readonly text = new Text(DRAFT_BYTES);
  cursor = 0;

  /** Takes this tick's keys. False if a sign was refused because the message is full. */
  edit(keyboard: Keyboard): boolean {
    if (keyboard.isDown('ctrl')) {
      this.editByWords(keyboard);
      return true;
    }
    const hasFn = keyboard.isDown('fn');
    if (hasFn) this.cursor = clamp(this.cursor + keyboard.stepOf('left', 'right'), 0, this.text.length);
    const doomed = hasFn ? this.cursor : this.cursor - 1;
    if (keyboard.repeats('backspace') && doomed >= 0) this.erase(doomed, doomed + 1);
    if (keyboard.isDown('alt')) return true;

    for (const key of KEYS) {
      const sign = keyboard.typedBy(key);
      // With Fn, only Esc's key types: its sign has no other way.
      if (sign === '' || (hasFn && key !== 'esc')) continue;
      if (this.text.length >= MAX_TYPED_BYTES) return false;
      this.text.set(`${this.text.slice(0, this.cursor)}${sign}${this.text.slice(this.cursor)}`);
      this.cursor++;
    }
    return true;
  }

  /** Puts a message that was not answered back, before whatever has been typed since. */
  takeBack(sent: string): void {
    const fromEnd = this.text.length - this.cursor;
    this.text.set(`${sent}${this.text.length > 0 ? ' ' : ''}${this.text}`);
    this.cursor = this.text.length - fromEnd;
  }

  clear(): void {
    this.erase(0, this.text.length);
  }

  private editByWords(keyboard: Keyboard): void {
    const direction = keyboard.stepOf('left', 'right');
    if (direction !== 0) this.cursor = this.wordEdge(direction);
    if (keyboard.wentDown('a')) this.cursor = 0;
    if (keyboard.wentDown('e')) this.cursor = this.text.length;
    if (keyboard.repeats('w') || keyboard.repeats('backspace')) this.erase(this.wordEdge(-1), this.cursor);
    if (keyboard.wentDown('u')) this.erase(0, this.cursor);
    if (keyboard.wentDown('k')) this.erase(this.cursor, this.text.length);
  }

  private erase(from: number, to: number): void {
    this.text.set(`${this.text.slice(0, from)}${this.text.slice(to)}`);
    this.cursor = from;
  }

  /** Where a word's step from the cursor ends, in the direction -1 or 1. */
  private wordEdge(direction: number): number {
    const end = direction < 0 ? 0 : this.text.length;
    const ahead = Math.min(direction, 0);
    let at = this.cursor;
    while (at !== end && this.text.charAt(at + ahead) === ' ') at += direction;
    while (at !== end && this.text.charAt(at + ahead) !== ' ') at += direction;
    return at;
  }
}
