// The single lines that tell of something without taking the keys.

import { wantsAttention } from '../../spec/notices.ts';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/screen.ts';
import { drawName, type Pen } from '../../text/draw-text.ts';
import { LINE_HEIGHT } from '../../text/font.ts';
import { CARD_PADDING, cardOf } from '../../ui/card.ts';
import {
  ACCENT_COLOUR,
  type Box,
  drawPanel,
  FAINT_COLOUR,
  INK_COLOUR,
  PAPER_COLOUR,
  URGENT_COLOUR,
} from '../../ui/panel.ts';
import { NOTICE_PHRASES } from '../../ui/phrases/notice-phrases.ts';
import { PANEL_PHRASES } from '../../ui/phrases/panel-phrases.ts';
import { PHRASES } from '../../ui/phrases/phrases.ts';
import { drawSessionDetail } from '../../ui/session-row.ts';
import { BAR_HEIGHT } from '../layout.ts';
import type { Painter } from '../painter.ts';
import type { View } from '../view.ts';
import type { Approval } from './approval.ts';
import { drawMoreCount } from './draw-cards.ts';
import { drawListedRow } from './draw-sessions.ts';
import type { SessionList } from './session-list.ts';
import type { Toasts } from './toasts.ts';

/** In the sky, where it hides least of the pet. */
const STRIP: Box = { left: 2, top: BAR_HEIGHT + 1, width: SCREEN_WIDTH - 4, height: LINE_HEIGHT + 5 };
const STRIP_LEFT = STRIP.left + CARD_PADDING;
const STRIP_TOP = STRIP.top + 2;

/** Over the status bar, or whatever else is there. */
export function drawRequestBanner(painter: Painter, approval: Approval, canOpen: boolean): void {
  const hint = painter.say(NOTICE_PHRASES[canOpen ? 'openRequest' : 'waitingRequest']);
  const left = 3 + painter.widthOf(hint);
  painter.fill(0, 0, SCREEN_WIDTH, BAR_HEIGHT + 1, URGENT_COLOUR);
  painter.write(hint, 3, 1, SCREEN_WIDTH, INK_COLOUR);
  const right = drawMoreCount(painter, approval.request.others, SCREEN_WIDTH - 3, 1, ACCENT_COLOUR, URGENT_COLOUR);
  const pen: Pen = { left, top: 1, width: right - left, colour: INK_COLOUR };
  drawName(painter.canvas, painter.font, cardOf(approval.text, '').title, pen);
}

/** Along the bottom, or over the bar if the bottom has a question's keys. */
export function drawToast(painter: Painter, { waiting }: Toasts, isAtTop: boolean): void {
  if (waiting.length === 0) return;
  const top = isAtTop ? 0 : SCREEN_HEIGHT - BAR_HEIGHT - 2;
  painter.fill(0, top, SCREEN_WIDTH, BAR_HEIGHT + 2, ACCENT_COLOUR);
  painter.write(waiting.at(0).text.toString(), 4, top + 1, SCREEN_WIDTH - 8, PAPER_COLOUR);
}

function drawArrival(painter: Painter, label: string, percent: number): void {
  const trackLeft = STRIP.left + STRIP.width - 106;
  drawPanel(painter.canvas, STRIP);
  painter.write(label, STRIP_LEFT, STRIP_TOP, trackLeft - 10, INK_COLOUR);
  painter.fill(trackLeft, STRIP.top + 7, 100, 5, FAINT_COLOUR);
  painter.fill(trackLeft, STRIP.top + 7, percent, 5, ACCENT_COLOUR);
}

/** The most urgent session and why, for someone who has been away. */
function drawAttention(painter: Painter, { rows, wanting }: SessionList): void {
  const calm = rows.findIndex(({ mark }) => !wantsAttention(mark));
  const listed = calm < 0 ? rows.length : calm;
  if (listed === 0) return;
  const { detail, mark } = rows.at(0);
  const height = STRIP.height + (detail.length > 0 ? LINE_HEIGHT : 0);
  const below: Box = { left: STRIP_LEFT, top: STRIP_TOP + LINE_HEIGHT, width: SCREEN_WIDTH - 2 * STRIP_LEFT, height };
  drawPanel(painter.canvas, { left: STRIP.left, top: STRIP.top, width: STRIP.width, height });
  drawSessionDetail(painter.canvas, painter.font, detail.toString(), mark, below);
  const more = Math.max(listed, wanting) - 1;
  const right = drawMoreCount(painter, more, SCREEN_WIDTH - STRIP_LEFT, STRIP_TOP, ACCENT_COLOUR, PAPER_COLOUR);
  const line: Box = { left: STRIP_LEFT, top: STRIP_TOP, width: right - STRIP_LEFT, height: LINE_HEIGHT };
  drawListedRow(painter, rows.at(0), line, false);
}

/** A character on its way, or why a stand-in performs, or else a session that wants attention. */
export function drawStrip(painter: Painter, sessions: SessionList, view: View, isPerforming: boolean): void {
  const lack = isPerforming ? view.motions.lack : undefined;
  if (view.arrivedPercent !== undefined) {
    drawArrival(painter, painter.say(PHRASES.receiving), view.arrivedPercent);
  } else if (lack?.percent !== undefined) {
    drawArrival(painter, painter.say(PANEL_PHRASES.fetching), lack.percent);
  } else if (lack?.fault === 'noRoom') {
    drawPanel(painter.canvas, STRIP);
    painter.write(
      painter.say(PANEL_PHRASES.noRoom),
      STRIP_LEFT,
      STRIP_TOP,
      STRIP.width - 2 * CARD_PADDING,
      ACCENT_COLOUR,
    );
  } else {
    drawAttention(painter, sessions);
  }
}
