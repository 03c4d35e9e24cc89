import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { ROW_DIGITS } from '../../../shared/protocol/messages.ts';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../../shared/spec/screen.ts';
import { newCanvas } from '../../base/picture/rgba.ts';
import { type Message, recordsOf } from '../../device/link/messages.ts';

/** Gathers the rows that the console's `screenshot` sends. */
export class ScreenshotRows {
  private readonly canvas = newCanvas(SCREEN_WIDTH, SCREEN_HEIGHT);
  private nextRow = 0;

  /** The picture, with its last row, unless a row was lost. */
  add(message: Message): Canvas | undefined {
    const [row] = recordsOf('pixels', message) ?? [];
    if (row?.hex.length !== ROW_DIGITS || (row.y !== 0 && row.y !== this.nextRow)) return undefined;
    Buffer.from(this.canvas.pixels.buffer).write(row.hex.toString(), (row.y * ROW_DIGITS) / 2, 'hex');
    this.nextRow = row.y + 1;
    return this.nextRow === SCREEN_HEIGHT ? this.canvas : undefined;
  }
}
