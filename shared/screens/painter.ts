import { type Canvas, fillBox } from '../canvas/canvas.ts';
import { bytesOf } from '../runtime/text.ts';
import { SCREEN_WIDTH } from '../spec/screen.ts';
import type { Language } from '../spec/settings.ts';
import { drawLabel, labelWidth } from '../text/draw-text.ts';
import type { Font } from '../text/font.ts';
import { fillRounded } from '../ui/panel.ts';

/** Draws on the device's screen, in its owner's language. */
export class Painter {
  constructor(
    readonly canvas: Canvas,
    readonly font: Font,
    readonly language: Language,
  ) {}

  say(phrase: Record<Language, string>): string {
    return phrase[this.language];
  }

  /** A text that is too long gets the whole of `room`. */
  widthOf(text: string, room = SCREEN_WIDTH): number {
    return labelWidth(this.font, bytesOf(text), room);
  }

  /** One line, which ends in an ellipsis if it is wider than `width`. */
  write(text: string, left: number, top: number, width: number, colour: number): void {
    drawLabel(this.canvas, this.font, bytesOf(text), { left, top, width, colour });
  }

  fill(left: number, top: number, width: number, height: number, colour: number): void {
    fillBox(this.canvas, left, top, width, height, colour);
  }

  /** A box without the pixel at each corner. */
  fillRounded(left: number, top: number, width: number, height: number, colour: number): void {
    fillRounded(this.canvas, { left, top, width, height }, 0, colour);
  }
}
