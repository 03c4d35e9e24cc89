// The list of sessions.
import type { RowMessage } from '../../protocol/notice-messages.ts';
import { NO_SESSION } from '../../spec/notices.ts';
import { LINE_HEIGHT } from '../../text/font.ts';
import { bodyLineBox, bodyLines, CARD_PADDING } from '../../ui/card.ts';
import { ACCENT_COLOUR, type Box, LIT_COLOUR, PAPER_COLOUR } from '../../ui/panel.ts';
import { NOTICE_PHRASES } from '../../ui/phrases/notice-phrases.ts';
import { drawSessionDetail, drawSessionRow, drawSessionTitle, sessionRowOf } from '../../ui/session-row.ts';
import type { Painter } from '../painter.ts';
import { drawMoreCount } from './draw-cards.ts';
import type { SessionList } from './session-list.ts';

/** On a row that is folded, the title takes the place of the agent. */
export function drawListedRow(painter: Painter, listed: RowMessage, box: Box, isFolded: boolean): void {
  const { name, suffix, agent, title, mark, ageS } = listed;
  const aside = isFolded && title.length > 0 ? title.toString() : agent.toString();
  const row = sessionRowOf(name.toString(), suffix.toString(), aside, mark, ageS, painter.language);
  drawSessionRow(painter.canvas, painter.font, row, box);
}

function linesWhenUnfolded({ title, detail }: RowMessage): number {
  return 1 + (title.length > 0 ? 1 : 0) + (detail.length > 0 ? 1 : 0);
}

function drawUnfoldedRow(painter: Painter, row: RowMessage, box: Box, line: number): void {
  const { canvas, font } = painter;
  drawListedRow(painter, row, bodyLineBox(box, line), false);
  drawSessionTitle(canvas, font, row.title.toString(), bodyLineBox(box, line + 1));
  drawSessionDetail(canvas, font, row.detail.toString(), row.mark, bodyLineBox(box, line + linesWhenUnfolded(row) - 1));
}

/** Every row has its title and its detail under it if they all fit, and otherwise only the chosen one. */
export function drawSessionsCard(painter: Painter, list: SessionList, box: Box, isLinked: boolean): void {
  const { rows, chosen, total } = list;
  const title = painter.say(NOTICE_PHRASES.sessions);
  if (rows.length === 0) {
    const why = painter.say(isLinked ? NOTICE_PHRASES.noSessions : NOTICE_PHRASES.notLinked);
    painter.drawCard(title, why, painter.say(NOTICE_PHRASES.backKey), box);
    return;
  }
  const hasPage = rows.at(chosen).session !== NO_SESSION;
  painter.drawCard(title, '', painter.say(NOTICE_PHRASES[hasPage ? 'sessionKeysWithPage' : 'sessionKeys']), box);

  let allLines = 0;
  for (const row of rows) allLines += linesWhenUnfolded(row);
  const shown = bodyLines(box) - linesWhenUnfolded(rows.at(chosen)) + 1;
  const first = Math.max(chosen - shown + 1, 0);
  const end = Math.min(first + shown, rows.length);
  drawMoreCount(painter, total - end, box.left + box.width - CARD_PADDING, box.top + 2, PAPER_COLOUR, ACCENT_COLOUR);
  let line = 0;
  for (let index = first; index < end; index++) {
    const row = rows.at(index);
    const isUnfolded = index === chosen || allLines <= bodyLines(box);
    const lines = isUnfolded ? linesWhenUnfolded(row) : 1;
    const place = bodyLineBox(box, line);
    if (index === chosen) painter.fill(place.left - 3, place.top, place.width + 8, lines * LINE_HEIGHT, LIT_COLOUR);
    if (isUnfolded) drawUnfoldedRow(painter, row, box, line);
    else drawListedRow(painter, row, place, true);
    line += lines;
  }
}
