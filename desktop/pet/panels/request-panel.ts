import { type Canvas, fillBox } from '../../../shared/canvas/canvas.ts';
import type { Answer } from '../../../shared/spec/notices.ts';
import type { Language } from '../../../shared/spec/settings.ts';
import { drawLabel, labelWidth } from '../../../shared/text/draw-text.ts';
import {
  BAND_HEIGHT,
  bodyLines,
  type Card,
  cardHeightFor,
  cardOf,
  drawCard,
  furthestScroll,
} from '../../../shared/ui/card.ts';
import { newGuard, passGuardTime, takesInput } from '../../../shared/ui/guard.ts';
import {
  ACCENT_COLOUR,
  type Box,
  FAINT_COLOUR,
  GO_COLOUR,
  INK_COLOUR,
  PAPER_COLOUR,
  QUIET_COLOUR,
} from '../../../shared/ui/panel.ts';
import { NOTICE_PHRASES } from '../../../shared/ui/phrases/notice-phrases.ts';
import {
  mayAnswer,
  newReadProgress,
  noteShown,
  type ReadProgress,
  scrollBy,
} from '../../../shared/ui/read-progress.ts';
import type { Point } from '../../base/picture/geometry.ts';
import { newCanvas } from '../../base/picture/rgba.ts';
import type { Request } from '../../features/agents/approvals/queue.ts';
import { FONT } from '../../generated/font.ts';
import { countBehindCard, type Notices } from '../notices.ts';
import { isInBox, PANEL_WIDTH, type Panel } from './panel.ts';

const MOST_LINES = 10;
export const TALLEST_CARD = cardHeightFor(MOST_LINES);
const BUTTON_GAP = 3;
const BUTTON_PADDING = 5;

interface Button {
  name: string;
  box: Box;
  colour: number;
  isReady: boolean;
  /** Its place stays empty. */
  isAbsent?: boolean;
  act(): void;
}

/** The desktop's card for one request, with its buttons along the bottom. */
export class RequestPanel implements Panel {
  private readonly card: Card;
  private readonly box: Box;
  private readonly progress: ReadProgress;
  private readonly guard = newGuard();
  private drawn?: { look: string; canvas: Canvas };

  constructor(
    readonly request: Request,
    private readonly notices: Notices,
    private readonly language: Language,
    /** Where a card hangs by its top edge, only one height keeps its buttons in one place. */
    isTallest = false,
  ) {
    this.card = cardOf(Buffer.from(request.text), '');
    const furthest = furthestScroll(FONT, this.card, { left: 0, top: 0, width: PANEL_WIDTH, height: cardHeightFor(1) });
    const lines = isTallest ? MOST_LINES : Math.min(furthest + 1, MOST_LINES);
    this.box = { left: 0, top: 0, width: PANEL_WIDTH, height: cardHeightFor(lines) };
    this.progress = newReadProgress(Math.max(furthest + 1 - lines, 0));
  }

  advance(elapsedMs: number): void {
    passGuardTime(this.guard, elapsedMs);
  }

  /** Asking for it counts as showing it. */
  picture(): Canvas {
    this.guard.isShown = true;
    noteShown(this.progress);
    const buttons = this.buttons();
    const look = [this.progress.scroll, ...buttons.map(({ name, isReady }) => `${name}${isReady}`)].join();
    if (look === this.drawn?.look) return this.drawn.canvas;

    const canvas = newCanvas(this.box.width, this.box.height);
    drawCard(canvas, FONT, this.card, this.box, this.progress.scroll);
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

  /** Each has the same place on every card, so that a second click cannot give another answer than the first. */
  buttons(): Button[] {
    const { progress, request, notices } = this;
    const behind = countBehindCard(notices);
    const answering = (answer: Answer, colour: number): Omit<Button, 'box'> => ({
      name: NOTICE_PHRASES[answer][this.language],
      colour,
      isReady: takesInput(this.guard) && mayAnswer(answer, progress, request.offersRule),
      act: () => notices.approvals.answer(request, answer),
    });
    const paging = (name: string, pages: number, isReady: boolean): Omit<Button, 'box'> => ({
      name,
      colour: INK_COLOUR,
      isReady,
      isAbsent: progress.furthest === 0,
      act: () => scrollBy(progress, pages * bodyLines(this.box)),
    });
    const row = [
      answering('allow', GO_COLOUR),
      answering('deny', ACCENT_COLOUR),
      { ...answering('always', GO_COLOUR), isAbsent: !request.offersRule },
      paging('↑', -1, progress.scroll > 0),
      paging('↓', 1, progress.scroll < progress.furthest),
      { ...paging(`+${behind}`, 0, false), isAbsent: behind === 0 },
    ];
    let left = 0;
    const placed = row.map((button) => {
      const width = labelWidth(FONT, Buffer.from(button.name), PANEL_WIDTH) + 2 * BUTTON_PADDING;
      left += BUTTON_GAP + width;
      const box = { left: left - width, top: this.box.height - BAND_HEIGHT, width, height: BAND_HEIGHT - 2 };
      return { ...button, box };
    });
    return placed.filter(({ isAbsent }) => !isAbsent);
  }
}
