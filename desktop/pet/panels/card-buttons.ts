// The buttons of a request's card. Each has a place of its own, which stays empty on a card that lacks it, so that a
// second click cannot give another answer than the first.
import { type Canvas, fillBox } from '../../../shared/canvas/canvas.ts';
import type { Language } from '../../../shared/spec/settings.ts';
import { drawLabel } from '../../../shared/text/draw-text.ts';
import { LINE_HEIGHT } from '../../../shared/text/font.ts';
import {
  ACCENT_COLOUR,
  type Box,
  FAINT_COLOUR,
  fillRounded,
  GO_COLOUR,
  INK_COLOUR,
  PAPER_COLOUR,
  QUIET_COLOUR,
  URGENT_COLOUR,
} from '../../../shared/ui/panel.ts';
import { widthOf } from '../../features/agents/approvals/paragraph.ts';
import { FONT } from '../../generated/font.ts';

const BUTTON_HEIGHT = LINE_HEIGHT + 1;
const GAP = 3;
const EDGE = 4;
const DIGIT_WIDTH = 17;

export const BUTTON_WORDS = {
  approve: { en: 'Approve', zh: '批准' },
  autoEdit: { en: 'Auto-edit', zh: '自动编辑' },
  stop: { en: 'Stop', zh: '停止' },
  send: { en: 'Send', zh: '发送' },
  terminal: { en: 'Terminal', zh: '终端' },
  later: { en: 'Later', zh: '稍后' },
  more: { en: '↓ More', zh: '↓ 更多' },
  toType: { en: 'To type an answer', zh: '自己输入回答' },
} satisfies Record<string, Record<Language, string>>;

/** Rows count from the pet. */
export interface Slot {
  row: number;
  left: number;
  width: number;
}

export const SLOTS = {
  terminal: { row: 0, left: 4, width: 56 },
  later: { row: 0, left: 63, width: 42 },
  next: { row: 0, left: 108, width: 34 },
  up: { row: 0, left: 157, width: 20 },
  down: { row: 0, left: 180, width: 52 },
  allow: { row: 1, left: 4, width: 56 },
  deny: { row: 1, left: 63, width: 42 },
  always: { row: 1, left: 108, width: 69 },
  stop: { row: 1, left: 188, width: 44 },
  /** No button, but words that point to `terminal`, on a question. */
  hint: { row: 1, left: 26, width: 160 },
  send: { row: 2, left: 188, width: 44 },
} satisfies Record<string, Slot>;

export function slotOfOption(option: number): Slot {
  return { row: 2, left: EDGE + option * (DIGIT_WIDTH + GAP), width: DIGIT_WIDTH };
}

export function trayHeightFor(rows: number): number {
  return rows * (BUTTON_HEIGHT + GAP) - GAP + 2 * EDGE;
}

export function boxOfSlot({ row, left, width }: Slot, tray: Box, hangs: boolean): Box {
  const fromPet = EDGE + row * (BUTTON_HEIGHT + GAP);
  const top = tray.top + (hangs ? fromPet : tray.height - fromPet - BUTTON_HEIGHT);
  return { left: tray.left + left, top, width, height: BUTTON_HEIGHT };
}

/** Answers are solid, and what answers nothing has only an edge. */
const TONES = {
  yes: { edge: GO_COLOUR, paper: GO_COLOUR, ink: PAPER_COLOUR },
  no: { edge: ACCENT_COLOUR, paper: ACCENT_COLOUR, ink: PAPER_COLOUR },
  stop: { edge: INK_COLOUR, paper: INK_COLOUR, ink: PAPER_COLOUR },
  plain: { edge: QUIET_COLOUR, paper: PAPER_COLOUR, ink: INK_COLOUR },
  urgent: { edge: QUIET_COLOUR, paper: URGENT_COLOUR, ink: INK_COLOUR },
};

export interface CardButton {
  name: string;
  box: Box;
  tone: keyof typeof TONES;
  isReady: boolean;
  act(): void;
}

export function drawButton(canvas: Canvas, { name, box, tone, isReady }: CardButton): void {
  const waiting = { edge: FAINT_COLOUR, paper: tone === 'plain' ? PAPER_COLOUR : FAINT_COLOUR, ink: QUIET_COLOUR };
  const { edge, paper, ink } = isReady ? TONES[tone] : waiting;
  fillRounded(canvas, box, 0, edge);
  fillBox(canvas, box.left + 1, box.top + 1, box.width - 2, box.height - 2, paper);
  const left = box.left + Math.max((box.width - widthOf(name) + 1) >> 1, 0);
  drawLabel(canvas, FONT, Buffer.from(name), { left, top: box.top, width: box.width, colour: ink });
}
