import { valueOfHexDigit } from '../../protocol/hex-list.ts';
import { PIECE_BYTES } from '../../protocol/link.ts';
import { bytesOf, type Text } from '../../runtime/text.ts';
import { bodyLines } from '../../ui/card.ts';
import type { Box } from '../../ui/panel.ts';
import type { Keyboard } from '../keyboard.ts';

/** How much has come of a card's text, which arrives in pieces. */
export class Arrival {
  length = 0;
  private expected = 0;

  get isComplete(): boolean {
    return this.length > 0 && this.length === this.expected;
  }

  expect(bytes: number): void {
    this.expected = bytes;
    this.length = 0;
  }

  /** True if this piece has completed the text. After a bad piece it is never complete. */
  add(hex: Text<number>, text: Uint8Array): boolean {
    const count = Math.min(PIECE_BYTES, this.expected - this.length);
    if (count === 0) return false;
    if (hex.length !== 2 * count || bytesOf(hex).some((digit) => valueOfHexDigit(digit) < 0)) {
      this.expect(0);
      return false;
    }
    for (let at = 0; at < count; at++)
      text[this.length + at] = 16 * valueOfHexDigit(hex.byteAt(2 * at)) + valueOfHexDigit(hex.byteAt(2 * at + 1));
    this.length += count;
    return this.isComplete;
  }
}

/** Up and down move a card by a line, and left and right by a page. */
export function linesAskedFor(keyboard: Keyboard, box: Box): number {
  return keyboard.stepOf('up', 'down') + keyboard.stepOf('left', 'right') * bodyLines(box);
}
