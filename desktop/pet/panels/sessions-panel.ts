import { type Canvas, fillBox } from '../../../shared/canvas/canvas.ts';
import type { Language } from '../../../shared/spec/settings.ts';
import { drawLabel } from '../../../shared/text/draw-text.ts';
import { LINE_HEIGHT } from '../../../shared/text/font.ts';
import { bodyLineBox, CARD_PADDING, cardHeightFor, cardOf, drawCard, furthestScroll } from '../../../shared/ui/card.ts';
import { type Guard, newGuard, passGuardTime, takesInput } from '../../../shared/ui/guard.ts';
import { ACCENT_COLOUR, type Box, drawPanel, FAINT_COLOUR, LIT_COLOUR } from '../../../shared/ui/panel.ts';
import { NOTICE_PHRASES } from '../../../shared/ui/phrases/notice-phrases.ts';
import type { Point } from '../../base/picture/geometry.ts';
import { newCanvas } from '../../base/picture/rgba.ts';
import type { MarkedSession } from '../../features/agents/sessions/marks.ts';
import { FONT } from '../../generated/font.ts';
import type { Button } from '../../window/window.ts';
import { isInBox, PANEL_WIDTH, type Panel } from './panel.ts';
import { drawEntry, type Entry, entriesFor, linesOf } from './session-entries.ts';

const MOST_BRIEF_ROWS = 3;
/** What stands by the pet unasked must not take over the screen. */
const MOST_BRIEF_LINES = 6;
const MOST_ROWS = 8;
const BRIEF_WIDTH = 190;
const BRIEF_EDGES = 5;

export interface SessionsView {
  sessions: MarkedSession[];
  /** The ledger's text. Without it the panel is brief: a few sessions and nothing else. */
  growth?: string;
  language: Language;
  nowMs: number;
  /** The room beside the pet. Titles and details give way to it, and rows do not. */
  height: number;
}

export interface SessionActions {
  jump(key: string): void;
  dismiss(key: string): void;
}

/** A panel with room for the entries, and the place of the first one's row. */
interface Paper {
  canvas: Canvas;
  entries: Entry[];
  first: Box;
}

const linesIn = (entries: Entry[]): number => entries.reduce((sum, entry) => sum + linesOf(entry), 0);

function briefPaper({ sessions }: SessionsView): Paper {
  const entries = entriesFor(sessions.slice(0, MOST_BRIEF_ROWS), MOST_BRIEF_LINES);
  const [lines, more] = [linesIn(entries), sessions.length - entries.length];
  const width = lines > entries.length ? PANEL_WIDTH : BRIEF_WIDTH;
  const canvas = newCanvas(width, (lines + Math.sign(more)) * LINE_HEIGHT + BRIEF_EDGES);
  const first = { left: CARD_PADDING, top: 2, width: width - 2 * CARD_PADDING, height: LINE_HEIGHT };
  drawPanel(canvas, { left: 0, top: 0, width, height: canvas.height });
  const below = { ...first, top: first.top + lines * LINE_HEIGHT };
  if (more > 0) drawLabel(canvas, FONT, Buffer.from(`+${more}`), { ...below, colour: ACCENT_COLOUR });
  return { canvas, entries, first };
}

/** The sessions come last, so that they are next to the pet, in lines that the text leaves empty. */
function ledgerPaper({ sessions, language, height }: SessionsView, growth: string): Paper {
  const more = sessions.length > MOST_ROWS ? `+${sessions.length - MOST_ROWS}   ` : '';
  const hint = sessions.length > 0 ? NOTICE_PHRASES.clickToJump[language] : `${NOTICE_PHRASES.sessions[language]}: 0`;
  const card = cardOf(Buffer.from(growth), more + hint);
  const lines = furthestScroll(FONT, card, { left: 0, top: 0, width: PANEL_WIDTH, height: cardHeightFor(0) });
  const entries = entriesFor(sessions.slice(0, MOST_ROWS), Math.floor((height - cardHeightFor(lines)) / LINE_HEIGHT));
  const box = { left: 0, top: 0, width: PANEL_WIDTH, height: cardHeightFor(lines + linesIn(entries)) };
  const canvas = newCanvas(box.width, box.height);
  const first = bodyLineBox(box, lines);
  drawCard(canvas, FONT, card, box, 0);
  fillBox(canvas, 1, first.top, box.width - 2, linesIn(entries) * LINE_HEIGHT, LIT_COLOUR);
  return { canvas, entries, first };
}

/** Sessions as they are at one moment. A click on one goes to its terminal, and a right click dismisses it. */
export class SessionsPanel implements Panel {
  private readonly canvas: Canvas;
  private readonly rows: { key: string; box: Box }[];
  /** Which sessions stand where. The guard runs on from the last panel only if they are the same. */
  private readonly layout: string;
  private readonly guard: Guard;

  constructor(
    view: SessionsView,
    private readonly actions: SessionActions,
    last?: SessionsPanel,
  ) {
    const { canvas, entries, first } = view.growth === undefined ? briefPaper(view) : ledgerPaper(view, view.growth);
    const hasNotes = linesIn(entries) > entries.length;
    this.canvas = canvas;
    this.rows = entries.map((entry, index) => {
      const top = first.top + linesIn(entries.slice(0, index)) * LINE_HEIGHT;
      const box = { ...first, top, height: linesOf(entry) * LINE_HEIGHT };
      if (hasNotes && index > 0) fillBox(canvas, 1, top, canvas.width - 2, 1, FAINT_COLOUR);
      drawEntry(canvas, entry, box, view.language, view.nowMs);
      return { key: entry.session.key, box };
    });
    this.layout = JSON.stringify([canvas.height, this.rows, entries.map(({ session }) => session.mark)]);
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

  actionAt(at: Point, button: Button): ReturnType<Panel['actionAt']> {
    const key = this.rows.find(({ box }) => isInBox(at, box))?.key;
    if (key === undefined || !takesInput(this.guard)) return undefined;
    return { name: key, act: () => (button === 'left' ? this.actions.jump(key) : this.actions.dismiss(key)) };
  }
}
