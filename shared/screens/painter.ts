import { type Canvas, fillBox } from '../canvas/canvas.ts';
import { bytesOf } from '../runtime/text.ts';
import { SCREEN_WIDTH } from '../spec/screen.ts';
import type { Language } from '../spec/settings.ts';
import { drawLabel, labelWidth, startOfTail } from '../text/draw-text.ts';
import type { Font } from '../text/font.ts';
import { drawCard } from '../ui/card.ts';
import { type Box, fillRounded } from '../ui/panel.ts';
import { PHRASES } from '../ui/phrases/phrases.ts';
import { BELOW_BAR } from './layout.ts';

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

  /** The byte from which the end of a text fits in `room`. */
  startOfTail(text: string, room: number): number {
    return startOfTail(this.font, bytesOf(text), room);
  }

  /** A card with no more in it than fits. */
  drawCard(title: string, body: string, footer: string, box: Box = BELOW_BAR): void {
    drawCard(this.canvas, this.font, { title: bytesOf(title), body: bytesOf(body), footer: bytesOf(footer) }, box, 0);
  }

  /** The card that lists a screen's keys. */
  drawHelp(keys: string): void {
    this.drawCard(this.say(PHRASES.keysTitle), keys, this.say(PHRASES.keysFooter));
  }

  fill(left: number, top: number, width: number, height: number, colour: number): void {
    fillBox(this.canvas, left, top, width, height, colour);
  }

  /** A box without the pixel at each corner. */
  fillRounded(left: number, top: number, width: number, height: number, colour: number): void {
    fillRounded(this.canvas, { left, top, width, height }, 0, colour);
  }
}
