// The lists of SETUP.
import { clamp } from '../../maths/fixed.ts';
import { div } from '../../runtime/integer.ts';
import { SCREEN_WIDTH } from '../../spec/screen.ts';
import { drawScrollBar, SCROLL_BAR_WIDTH } from '../../ui/card.ts';
import { ACCENT_COLOUR, type Box, FAINT_COLOUR, INK_COLOUR, PAPER_COLOUR, QUIET_COLOUR } from '../../ui/panel.ts';
import type { Painter } from '../painter.ts';
import { SETUP_BAND, SETUP_MARGIN, SETUP_WIDTH } from './sheet.ts';

const SETUP_ROWS_SHOWN = 6;
const SETUP_ROW_HEIGHT = 16;
const SETUP_TRACK: Box = {
  left: SCREEN_WIDTH - 4,
  top: SETUP_BAND + 2,
  width: SCROLL_BAR_WIDTH,
  height: SETUP_ROWS_SHOWN * SETUP_ROW_HEIGHT,
};

/** `arrow` leads to another page, and `lock` needs a password. */
export type RowSign = 'arrow' | 'lock';

/** A label, and at the right whichever of the rest it has. */
export interface SetupRow {
  label: string;
  value?: string;
  percent?: number;
  signalDbm?: number;
  sign?: RowSign;
}

interface RowColours {
  label: number;
  value: number;
  lit: number;
  unlit: number;
}

const PLAIN_ROW: RowColours = { label: INK_COLOUR, value: QUIET_COLOUR, lit: ACCENT_COLOUR, unlit: FAINT_COLOUR };
const CHOSEN_ROW: RowColours = { label: PAPER_COLOUR, value: FAINT_COLOUR, lit: PAPER_COLOUR, unlit: 0x62aa };

/** The signs are drawn leftwards from `right`. Each returns where the next may end. */
function drawRowArrow(painter: Painter, right: number, top: number, { lit }: RowColours): number {
  for (let step = 0; step < 4; step++) painter.fill(right - 4 + step, top + 5 + step, 1, 7 - 2 * step, lit);
  return right - 10;
}

function drawRowSlider(painter: Painter, percent: number, right: number, top: number, colours: RowColours): number {
  const left = right - 78;
  for (let step = 0; step < 10; step++)
    painter.fill(left + 8 * step, top + 5, 6, 7, step * 10 < percent ? colours.lit : colours.unlit);
  return left - 6;
}

function drawRowSignal(painter: Painter, signalDbm: number, right: number, top: number, colours: RowColours): number {
  const left = right - 11;
  for (let bar = 0; bar < 4; bar++) {
    const isLit = bar === 0 || signalDbm >= -90 + 11 * bar;
    painter.fill(left + 3 * bar, top + 10 - 2 * bar, 2, 3 + 2 * bar, isLit ? colours.lit : colours.unlit);
  }
  return left - 5;
}

function drawRowLock(painter: Painter, right: number, top: number, { value }: RowColours): number {
  const left = right - 7;
  painter.fill(left + 2, top + 4, 3, 1, value);
  painter.fill(left + 1, top + 5, 1, 3, value);
  painter.fill(left + 5, top + 5, 1, 3, value);
  painter.fill(left, top + 8, 7, 5, value);
  return left - 6;
}

/** Is given each row of a list in turn, and draws those that are in sight. */
export class SetupList {
  private index = 0;
  private readonly first: number;

  constructor(
    private readonly chosen: number,
    private readonly count: number,
  ) {
    this.first = clamp(chosen - SETUP_ROWS_SHOWN + 2, 0, Math.max(count - SETUP_ROWS_SHOWN, 0));
  }

  draw(painter: Painter, row: SetupRow): void {
    const { index, first } = this;
    this.index++;
    if (index === 0) drawScrollBar(painter.canvas, SETUP_TRACK, SETUP_ROWS_SHOWN, first, this.count - SETUP_ROWS_SHOWN);
    if (index < first || index >= first + SETUP_ROWS_SHOWN) return;
    const top = SETUP_TRACK.top + (index - first) * SETUP_ROW_HEIGHT;
    const colours = index === this.chosen ? CHOSEN_ROW : PLAIN_ROW;
    if (index === this.chosen) painter.fillRounded(3, top, SCREEN_WIDTH - 10, SETUP_ROW_HEIGHT, INK_COLOUR);

    let right = SCREEN_WIDTH - 12;
    if (row.sign === 'arrow') right = drawRowArrow(painter, right, top, colours);
    if (row.percent !== undefined) right = drawRowSlider(painter, row.percent, right, top, colours);
    if (row.signalDbm !== undefined) right = drawRowSignal(painter, row.signalDbm, right, top, colours);
    if (row.sign === 'lock') right = drawRowLock(painter, right, top, colours);
    const { label, value = '' } = row;
    const valueLeft = right - painter.widthOf(value, div(SETUP_WIDTH, 2));
    painter.write(value, valueLeft, top + 1, div(SETUP_WIDTH, 2), colours.value);
    painter.write(label, SETUP_MARGIN, top + 1, valueLeft - 12, colours.label);
  }
}
