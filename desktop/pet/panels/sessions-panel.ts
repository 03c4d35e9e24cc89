import { type Canvas, fillBox } from '../../../shared/canvas/canvas.ts';
import type { Language } from '../../../shared/spec/settings.ts';
import { drawLabel } from '../../../shared/text/draw-text.ts';
import { LINE_HEIGHT } from '../../../shared/text/font.ts';
import { bodyLineBox, CARD_PADDING, cardHeightFor, cardOf, drawCard, furthestScroll } from '../../../shared/ui/card.ts';
import { type Guard, newGuard, passGuardTime, takesInput } from '../../../shared/ui/guard.ts';
import { ACCENT_COLOUR, type Box, drawPanel, LIT_COLOUR } from '../../../shared/ui/panel.ts';
import { NOTICE_PHRASES } from '../../../shared/ui/phrases/notice-phrases.ts';
import { drawSessionRow, sessionRowOf } from '../../../shared/ui/session-row.ts';
import type { Point } from '../../base/picture/geometry.ts';
import { newCanvas } from '../../base/picture/rgba.ts';
import { ageInSeconds, type MarkedSession } from '../../features/agents/sessions/marks.ts';
import { FONT } from '../../generated/font.ts';
import { splitName } from '../notices.ts';
import { isInBox, PANEL_WIDTH, type Panel } from './panel.ts';

const MOST_BRIEF_ROWS = 3;
const MOST_ROWS = 8;
const BRIEF_WIDTH = 190;

export interface SessionsView {
  sessions: MarkedSession[];
  /** The ledger's text. Without it the panel is brief: a few rows and nothing else. */
  growth?: string;
  language: Language;
  nowMs: number;
}

/** Sessions as they are at one moment. A click on one dismisses it. */
export class SessionsPanel implements Panel {
  private readonly canvas: Canvas;
  private readonly rows: { session: MarkedSession; box: Box }[];
  /** Which sessions stand where. The guard runs on from the last panel only if they are the same. */
  private readonly layout: string;
  private readonly guard: Guard;

  constructor(
    { sessions, growth, language, nowMs }: SessionsView,
    private readonly dismiss: (key: string) => void,
    last?: SessionsPanel,
  ) {
    const shown = sessions.slice(0, growth === undefined ? MOST_BRIEF_ROWS : MOST_ROWS);
    if (growth === undefined) {
      const more = sessions.length - shown.length;
      const box = { left: 0, top: 0, width: BRIEF_WIDTH, height: (shown.length + Math.sign(more)) * LINE_HEIGHT + 5 };
      const width = box.width - 2 * CARD_PADDING;
      this.canvas = newCanvas(box.width, box.height);
      drawPanel(this.canvas, box);
      const lineBox = (line: number): Box => ({
        left: CARD_PADDING,
        top: 2 + line * LINE_HEIGHT,
        width,
        height: LINE_HEIGHT,
      });
      this.rows = shown.map((session, line) => ({ session, box: lineBox(line) }));
      if (more > 0)
        drawLabel(this.canvas, FONT, Buffer.from(`+${more}`), { ...lineBox(shown.length), colour: ACCENT_COLOUR });
    } else {
      // The sessions come last, so that they are next to the pet, in lines that the text leaves empty.
      const more = sessions.length > shown.length ? `+${sessions.length - shown.length}   ` : '';
      const hint = sessions.some(({ unseen }) => unseen)
        ? NOTICE_PHRASES.clickToDismiss[language]
        : `${NOTICE_PHRASES.sessions[language]}: ${sessions.length}`;
      const card = cardOf(Buffer.from(growth), more + hint);
      const lines = furthestScroll(FONT, card, { left: 0, top: 0, width: PANEL_WIDTH, height: cardHeightFor(0) });
      const box = { left: 0, top: 0, width: PANEL_WIDTH, height: cardHeightFor(lines + shown.length) };
      this.canvas = newCanvas(box.width, box.height);
      drawCard(this.canvas, FONT, card, box, 0);
      this.rows = shown.map((session, line) => ({ session, box: bodyLineBox(box, lines + line) }));
      for (const { box: row } of this.rows) fillBox(this.canvas, 1, row.top, box.width - 2, row.height, LIT_COLOUR);
    }
    for (const { session, box } of this.rows) {
      const { name, suffix } = splitName(session.name);
      const row = sessionRowOf(name, suffix, session.agent, session.mark, ageInSeconds(session, nowMs), language);
      drawSessionRow(this.canvas, FONT, row, box);
    }
    this.layout = JSON.stringify([this.canvas.height, shown.map(({ key, mark }) => [key, mark])]);
    this.guard = last?.layout === this.layout ? last.guard : newGuard();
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
    const key = this.rows.find(({ box }) => isInBox(at, box))?.session.key;
    return key === undefined || !takesInput(this.guard) ? undefined : { name: key, act: () => this.dismiss(key) };
  }
}
