// The cards that ask a question: a pairing, and an agent's request.
import type { CardMessage } from '../../protocol/notice-messages.ts';
import { NO_SESSION, type RequestKind } from '../../spec/notices.ts';
import { SCREEN_WIDTH } from '../../spec/screen.ts';
import { LINE_HEIGHT } from '../../text/font.ts';
import { BAND_HEIGHT, CARD_PADDING, cardOf, drawCard } from '../../ui/card.ts';
import { ACCENT_COLOUR, INK_COLOUR, PAPER_COLOUR } from '../../ui/panel.ts';
import { KEY_PHRASES, type KeyPhrase } from '../../ui/phrases/key-phrases.ts';
import { PHRASES } from '../../ui/phrases/phrases.ts';
import { BAR_HEIGHT, BELOW_BAR } from '../layout.ts';
import type { Painter } from '../painter.ts';
import type { Approval } from './approval.ts';
import { KeyRow } from './key-row.ts';

const CARD_LEFT = BELOW_BAR.left + CARD_PADDING;
const CARD_RIGHT = BELOW_BAR.left + BELOW_BAR.width - CARD_PADDING;
/** What a count of two digits leaves of the footer. */
const FOOTER_ROOM = CARD_RIGHT - CARD_LEFT - 26;

const TYPING_KEYS: Record<RequestKind, KeyPhrase> = { permission: 'reason', question: 'ownAnswer', plan: 'feedback' };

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

export function drawPairingCard(painter: Painter, code: number): void {
  const body = `${painter.say(PHRASES.pairAsk)}${code}`;
  painter.drawCard(painter.say(PHRASES.pairTitle), body, painter.say(PHRASES.pairFooter));
}

function addChoiceKeys(keys: KeyRow, painter: Painter, { request, chosen }: Approval): void {
  const { optionCount, isMultiple } = request;
  if (optionCount === 0) return;
  if (optionCount > 1) keys.text.append('1-');
  keys.text.append(`${optionCount}${painter.say(KEY_PHRASES[isMultiple ? 'tick' : 'choose'])}`);
  keys.add(painter, 'send', isMultiple && chosen !== 0);
}

function addAnswerKeys(keys: KeyRow, painter: Painter, approval: Approval): void {
  const { kind, isWhole, offersRule } = approval.request;
  const { hasSeenEnd, scroll, furthest } = approval.progress;
  if (!isWhole) {
    keys.add(painter, kind === 'question' ? 'tooLongToChoose' : 'tooLong');
  } else if (!hasSeenEnd && scroll < furthest) {
    keys.add(painter, 'readOn');
  } else if (kind === 'question') {
    addChoiceKeys(keys, painter, approval);
  } else {
    keys.add(painter, kind === 'plan' ? 'approve' : 'allow');
    keys.add(painter, kind === 'plan' ? 'approveWithEdits' : 'always', offersRule);
  }
  keys.add(painter, 'deny', kind !== 'question');
  keys.addIfRoom(painter, 'later', FOOTER_ROOM);
}

/** The footer has no room for these, so they take the place of the status bar. */
function drawOtherKeys(painter: Painter, request: CardMessage): void {
  const keys = new KeyRow();
  keys.add(painter, TYPING_KEYS[request.kind], request.offersTyping);
  keys.add(painter, 'stop', request.offersStop);
  keys.add(painter, 'jump', request.session !== NO_SESSION);
  keys.add(painter, 'next', request.offersNext);
  if (keys.text.length === 0) return;
  painter.fill(0, 0, SCREEN_WIDTH, BAR_HEIGHT + 1, INK_COLOUR);
  painter.write(keys.text.toString(), CARD_LEFT, 1, SCREEN_WIDTH - CARD_LEFT, PAPER_COLOUR);
}

export function drawApprovalCard(painter: Painter, approval: Approval): void {
  const keys = new KeyRow();
  addAnswerKeys(keys, painter, approval);
  const card = cardOf(approval.text, keys.text.toString());
  card.chosen = approval.chosen;
  const footerTop = BELOW_BAR.top + BELOW_BAR.height - BAND_HEIGHT + 1;
  drawCard(painter.canvas, painter.font, card, BELOW_BAR, approval.progress.scroll);
  drawMoreCount(painter, approval.request.others, CARD_RIGHT, footerTop, ACCENT_COLOUR, PAPER_COLOUR);
  drawOtherKeys(painter, approval.request);
}
