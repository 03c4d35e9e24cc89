// A session's page.
import type { SessionLineMessage } from '../../protocol/page-messages.ts';
import { div } from '../../runtime/integer.ts';
import { bytesOf } from '../../runtime/text.ts';
import type { PageLineStyle, SessionMark } from '../../spec/notices.ts';
import { drawName } from '../../text/draw-text.ts';
import { LINE_HEIGHT } from '../../text/font.ts';
import { bodyLineBox, bodyLines, drawScrollBar, SCROLL_BAR_WIDTH } from '../../ui/card.ts';
import { type Box, FAINT_COLOUR, GO_COLOUR, INK_COLOUR, PAPER_COLOUR, QUIET_COLOUR } from '../../ui/panel.ts';
import { MARK_PHRASES, NOTICE_PHRASES } from '../../ui/phrases/notice-phrases.ts';
import { detailColour, MARK_COLOURS } from '../../ui/session-row.ts';
import type { Painter } from '../painter.ts';
import { KeyRow } from './key-row.ts';
import type { SessionPage } from './session-page.ts';

const GAUGE_WIDTH = 32;
const PERCENT_WIDTH = 30;
const HIGH_PERCENT = 70;
const NEARLY_FULL_PERCENT = 90;

function colourOfPageLine(style: PageLineStyle, mark: SessionMark): number {
  switch (style) {
    case 'plain':
      return INK_COLOUR;
    case 'detail':
      return detailColour(mark);
    case 'queued':
      return MARK_COLOURS.running;
    case 'taken':
      return MARK_COLOURS.done;
    case 'failed':
      return MARK_COLOURS.failed;
    default:
      return QUIET_COLOUR;
  }
}

/** Returns how much of the line it has taken. */
function drawGauge(painter: Painter, percent: number, { left, top }: Box): number {
  const warning = percent >= NEARLY_FULL_PERCENT ? MARK_COLOURS.failed : MARK_COLOURS.waiting;
  const text = `${percent}%`;
  const width = painter.widthOf(text);
  painter.fillRounded(left, top + 4, GAUGE_WIDTH, 7, FAINT_COLOUR);
  painter.fill(
    left + 1,
    top + 5,
    div((GAUGE_WIDTH - 2) * percent + 99, 100),
    5,
    percent >= HIGH_PERCENT ? warning : GO_COLOUR,
  );
  painter.write(text, left + GAUGE_WIDTH + PERCENT_WIDTH - width, top, width, INK_COLOUR);
  return GAUGE_WIDTH + PERCENT_WIDTH + 5;
}

function drawPageLine(
  painter: Painter,
  { text, style, percent }: SessionLineMessage,
  mark: SessionMark,
  box: Box,
): void {
  const indent = percent === undefined ? 0 : drawGauge(painter, percent, box);
  painter.write(text.toString(), box.left + indent, box.top, box.width - indent, colourOfPageLine(style, mark));
  if (style !== 'heading') return;
  const taken = painter.widthOf(text.toString()) + 4;
  painter.fill(box.left + taken, box.top + div(LINE_HEIGHT, 2), box.width - taken - 2, 1, FAINT_COLOUR);
}

function drawPageHeading(painter: Painter, { heading, facts }: SessionPage, box: Box): void {
  const { left, width } = bodyLineBox(box, 0);
  const word = facts.total > 0 && !facts.isGone ? painter.say(MARK_PHRASES[facts.mark]) : '';
  const wordWidth = painter.widthOf(word);
  const top = box.top + 2;
  drawName(painter.canvas, painter.font, bytesOf(heading), {
    left,
    top,
    width: width - wordWidth - 6,
    colour: PAPER_COLOUR,
  });
  painter.write(word, left + width - wordWidth, top, wordWidth, PAPER_COLOUR);
}

export function drawSessionPage(painter: Painter, page: SessionPage, box: Box, isLinked: boolean): void {
  const { facts } = page;
  const first = bodyLineBox(box, 0);
  const keys = new KeyRow();
  keys.add(painter, 'prompt', facts.offersPrompt);
  keys.add(painter, 'stop', facts.offersStop);
  keys.add(painter, 'jump', facts.total > 0 && !facts.isGone);
  keys.addIfRoom(painter, 'back', first.width);
  painter.drawCard('', isLinked ? '' : painter.say(NOTICE_PHRASES.notLinked), keys.text.toString(), box);
  drawPageHeading(painter, page, box);

  const top = page.topIn(box);
  const rows = bodyLines(box);
  for (let row = 0; row < rows; row++) {
    const line = page.lineAt(top + row);
    if (line) drawPageLine(painter, line, facts.mark, bodyLineBox(box, row));
  }
  const left = first.left + first.width + 2;
  const track: Box = { left, top: first.top, width: SCROLL_BAR_WIDTH, height: rows * LINE_HEIGHT - 2 };
  drawScrollBar(painter.canvas, track, rows, top, page.furthestIn(box));
}
