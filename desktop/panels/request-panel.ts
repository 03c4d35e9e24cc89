import { type Canvas, fillBox } from '../../shared/draw/canvas.ts';
import { NOTICE_PHRASES } from '../../shared/spec/notice-phrases.ts';
import type { Answer } from '../../shared/spec/notices.ts';
import type { Language } from '../../shared/spec/settings.ts';
import { drawLabel, labelWidth } from '../../shared/text/draw-text.ts';
import { BAND_HEIGHT, bodyLines, type Card, cardHeightFor, drawCard, furthestScroll } from '../../shared/ui/card.ts';
import {
  ACCENT_COLOUR,
  type Box,
  FAINT_COLOUR,
  GO_COLOUR,
  INK_COLOUR,
  PAPER_COLOUR,
  QUIET_COLOUR,
} from '../../shared/ui/panel.ts';
import {
  mayApprove,
  mayRefuse,
  newPerusal,
  noteShown,
  type Perusal,
  passPerusalTime,
  scrollBy,
} from '../../shared/ui/perusal.ts';
import type { ApprovalQueue, Request } from '../approvals/queue.ts';
import { FONT } from '../generated/font.ts';
import type { Point } from '../overlay/window.ts';
import { newCanvas } from '../picture/rgba.ts';
import { cardOf, isInBox, PANEL_WIDTH, type Panel } from './panel.ts';

const MOST_LINES = 10;
const BUTTON_GAP = 3;
const BUTTON_PADDING = 5;

interface Button {
  name: string;
  box: Box;
  colour: number;
  isReady: boolean;
  act(): void;
}

/** The desktop's card for one request, with its buttons along the bottom. */
export class RequestPanel implements Panel {
  private readonly card: Card;
  private readonly box: Box;
  private readonly perusal: Perusal;
  private drawn?: { look: string; canvas: Canvas };

  constructor(
    readonly request: Request,
    private readonly queue: ApprovalQueue,
    private readonly language: Language,
  ) {
    this.card = cardOf(request.text);
    const furthest = furthestScroll(FONT, this.card, { left: 0, top: 0, width: PANEL_WIDTH, height: cardHeightFor(1) });
    const lines = Math.min(furthest + 1, MOST_LINES);
    this.box = { left: 0, top: 0, width: PANEL_WIDTH, height: cardHeightFor(lines) };
    this.perusal = newPerusal(furthest + 1 - lines);
  }

  advance(elapsedMs: number): void {
    passPerusalTime(this.perusal, elapsedMs);
  }

  /** Asking for it counts as showing it. */
  picture(): Canvas {
    noteShown(this.perusal);
    const buttons = this.buttons();
    const look = [this.perusal.scroll, ...buttons.map(({ name, isReady }) => `${name}${isReady}`)].join();
    if (look === this.drawn?.look) return this.drawn.canvas;

    const canvas = newCanvas(this.box.width, this.box.height);
    drawCard(canvas, FONT, this.card, this.box, this.perusal.scroll);
    for (const { name, box, colour, isReady } of buttons) {
      fillBox(canvas, box.left, box.top, box.width, box.height, isReady ? colour : FAINT_COLOUR);
      const pen = { ...box, left: box.left + BUTTON_PADDING, colour: isReady ? PAPER_COLOUR : QUIET_COLOUR };
      drawLabel(canvas, FONT, Buffer.from(name), pen);
    }
    this.drawn = { look, canvas };
    return canvas;
  }

  actionAt(at: Point): Button | undefined {
    return this.buttons().find(({ box, isReady }) => isReady && isInBox(at, box));
  }

  /** They keep their places whether or not they are ready. */
  buttons(): Button[] {
    const { perusal, request, queue } = this;
    const answering = (answer: Answer, colour: number, isReady: boolean): Omit<Button, 'box'> => ({
      name: NOTICE_PHRASES[answer][this.language],
      colour,
      isReady,
      act: () => queue.answer(request, answer),
    });
    const paging = (name: string, pages: number, isReady: boolean): Omit<Button, 'box'> => ({
      name,
      colour: INK_COLOUR,
      isReady,
      act: () => scrollBy(perusal, pages * bodyLines(this.box)),
    });
    const row = [
      answering('allow', GO_COLOUR, mayApprove(perusal)),
      ...(request.offersRule ? [answering('always', GO_COLOUR, mayApprove(perusal))] : []),
      answering('deny', ACCENT_COLOUR, mayRefuse(perusal)),
      ...(perusal.furthest > 0
        ? [paging('↑', -1, perusal.scroll > 0), paging('↓', 1, perusal.scroll < perusal.furthest)]
        : []),
      ...(queue.length > 1 ? [paging(`+${queue.length - 1}`, 0, false)] : []),
    ];
    let left = 0;
    return row.map((button) => {
      const width = labelWidth(FONT, Buffer.from(button.name), PANEL_WIDTH) + 2 * BUTTON_PADDING;
      left += BUTTON_GAP + width;
      return {
        ...button,
        box: { left: left - width, top: this.box.height - BAND_HEIGHT, width, height: BAND_HEIGHT - 2 },
      };
    });
  }
}
