import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { drawLabel, drawName } from '../../../shared/text/draw-text.ts';
import { LINE_HEIGHT } from '../../../shared/text/font.ts';
import { CARD_PADDING } from '../../../shared/ui/card.ts';
import { newGuard, passGuardTime, takesInput } from '../../../shared/ui/guard.ts';
import {
  ACCENT_COLOUR,
  type Box,
  drawPanel,
  fillRounded,
  INK_COLOUR,
  URGENT_COLOUR,
} from '../../../shared/ui/panel.ts';
import type { Point } from '../../base/picture/geometry.ts';
import { newCanvas } from '../../base/picture/rgba.ts';
import { widthOf } from '../../features/agents/approvals/paragraph.ts';
import type { Request } from '../../features/agents/approvals/queue.ts';
import { FONT } from '../../generated/font.ts';
import { isInBox, PANEL_WIDTH, type Panel } from './panel.ts';

const BOX: Box = { left: 0, top: 0, width: PANEL_WIDTH, height: LINE_HEIGHT + 5 };

/** One line in place of the requests that were put off. A click opens them again. */
export class BannerPanel implements Panel {
  private readonly canvas = newCanvas(BOX.width, BOX.height);
  private readonly guard = newGuard();

  constructor(
    readonly request: Request,
    /** As on its card. */
    readonly behind: number,
    private readonly open: () => void,
  ) {
    const count = behind > 0 ? ` +${behind}` : '';
    const pen = {
      left: CARD_PADDING,
      top: 2,
      width: BOX.width - 2 * CARD_PADDING - widthOf(count),
      colour: INK_COLOUR,
    };
    drawPanel(this.canvas, BOX);
    fillRounded(this.canvas, BOX, 1, URGENT_COLOUR);
    drawName(this.canvas, FONT, Buffer.from(`▸${request.content.title}`), pen);
    drawLabel(this.canvas, FONT, Buffer.from(count), { ...pen, left: pen.left + pen.width, colour: ACCENT_COLOUR });
  }

  advance(elapsedMs: number): void {
    passGuardTime(this.guard, elapsedMs);
  }

  /** Asking for it counts as showing it. */
  picture(): Canvas {
    this.guard.isShown = true;
    return this.canvas;
  }

  actionAt(at: Point): ReturnType<Panel['actionAt']> {
    return isInBox(at, BOX) && takesInput(this.guard) ? { name: 'banner', act: this.open } : undefined;
  }
}
