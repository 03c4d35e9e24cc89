// The cards that take the keys: a pairing, a request, and the list of sessions.
import type { RowMessage } from '../../protocol/notice-messages.ts';
import { LINE_HEIGHT } from '../../text/font.ts';
import { BAND_HEIGHT, bodyLineBox, bodyLines, CARD_PADDING, cardOf, drawCard } from '../../ui/card.ts';
import { ACCENT_COLOUR, type Box, LIT_COLOUR, PAPER_COLOUR } from '../../ui/panel.ts';
import { NOTICE_PHRASES, type NoticePhrase } from '../../ui/phrases/notice-phrases.ts';
import { PHRASES } from '../../ui/phrases/phrases.ts';
import { drawSessionRow, sessionRowOf } from '../../ui/session-row.ts';
import { BELOW_BAR } from '../layout.ts';
import type { Painter } from '../painter.ts';
import type { Approval } from './approval.ts';
import type { SessionList } from './session-list.ts';

const CARD_RIGHT = BELOW_BAR.left + BELOW_BAR.width - CARD_PADDING;

/** Such as `+2`, ending at `right`. Returns where it begins. */
export function drawMoreCount(
  painter: Painter,
  count: number,
  right: number,
  top: number,
  ink: number,
  paper: number,
): number {
  if (count <= 0) return right;
  const text = ` +${count}`;
  const width = painter.widthOf(text);
  painter.fill(right - width, top, width, LINE_HEIGHT, paper);
  painter.write(text, right - width, top, width, ink);
  return right - width;
}

export function drawListedRow(painter: Painter, { name, suffix, agent, mark, ageS }: RowMessage, box: Box): void {
  const row = sessionRowOf(`${name}`, `${suffix}`, `${agent}`, mark, ageS, painter.language);
  drawSessionRow(painter.canvas, painter.font, row, box);
}

export function drawPairingCard(painter: Painter, code: number): void {
  const body = `${painter.say(PHRASES.pairAsk)}${code}`;
  painter.drawCard(painter.say(PHRASES.pairTitle), body, painter.say(PHRASES.pairFooter));
}

function footerOfApproval({ request, progress }: Approval): NoticePhrase {
  if (!request.isWhole) return 'tooLong';
  if (!progress.hasSeenEnd && progress.scroll < progress.furthest) return 'readOn';
  return request.offersRule ? 'answerKeysWithRule' : 'answerKeys';
}

export function drawApprovalCard(painter: Painter, approval: Approval): void {
  const card = cardOf(approval.text, painter.say(NOTICE_PHRASES[footerOfApproval(approval)]));
  const footerTop = BELOW_BAR.top + BELOW_BAR.height - BAND_HEIGHT + 1;
  drawCard(painter.canvas, painter.font, card, BELOW_BAR, approval.progress.scroll);
  drawMoreCount(painter, approval.request.others, CARD_RIGHT, footerTop, ACCENT_COLOUR, PAPER_COLOUR);
}

export function drawSessionsCard(painter: Painter, { rows, chosen, total }: SessionList, isLinked: boolean): void {
  const title = painter.say(NOTICE_PHRASES.sessions);
  const why = painter.say(isLinked ? NOTICE_PHRASES.noSessions : NOTICE_PHRASES.notLinked);
  if (rows.length === 0) painter.drawCard(title, why, painter.say(NOTICE_PHRASES.backKey));
  else painter.drawCard(title, '', painter.say(NOTICE_PHRASES.sessionKeys));

  const first = Math.max(chosen - bodyLines(BELOW_BAR) + 1, 0);
  const end = Math.min(first + bodyLines(BELOW_BAR), rows.length);
  drawMoreCount(painter, total - end, CARD_RIGHT, BELOW_BAR.top + 2, PAPER_COLOUR, ACCENT_COLOUR);
  for (let index = first; index < end; index++) {
    const line = bodyLineBox(BELOW_BAR, index - first);
    if (index === chosen) painter.fill(line.left - 3, line.top, line.width + 6, line.height, LIT_COLOUR);
    drawListedRow(painter, rows.at(index), line);
  }
}
