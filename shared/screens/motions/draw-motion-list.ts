import { clamp } from '../../maths/fixed.ts';
import type { MotionSection } from '../../motion/rows.ts';
import { div } from '../../runtime/integer.ts';
import { List } from '../../runtime/list.ts';
import { bytesOf } from '../../runtime/text.ts';
import { MAX_LOADED, MAX_LOADED_FILES } from '../../spec/motions.ts';
import type { Language } from '../../spec/settings.ts';
import { drawLines, type Pen } from '../../text/draw-text.ts';
import { LINE_HEIGHT } from '../../text/font.ts';
import { drawScrollBar, SCROLL_BAR_WIDTH } from '../../ui/card.ts';
import { ACCENT_COLOUR, type Box, FAINT_COLOUR, LIT_COLOUR, QUIET_COLOUR } from '../../ui/panel.ts';
import { MOTION_PHRASES } from '../../ui/phrases/motion-phrases.ts';
import type { Painter } from '../painter.ts';
import {
  drawMotionLack,
  drawMotionName,
  drawMotionPills,
  hasPillsUnderName,
  MOTION_LIST_LEFT,
  MOTION_LIST_RIGHT,
  writeInMotionList,
} from './draw-motion-row.ts';
import type { MotionPanel } from './motion-panel.ts';
import type { MotionsView } from './motions-view.ts';

const NO_FILES_COLOUR = 0xa4f1;
const SPRITE_NOTE_LINES = 2;
const MOST_LINES_OF_MOTION = 3;
/** Every name and every file's lack, with the note, three headings, the hint and two lines of pills. */
const MAX_MOTION_LINES = MAX_LOADED + MAX_LOADED_FILES + SPRITE_NOTE_LINES + 6;

const SECTION_PHRASES: Record<MotionSection, Record<Language, string>> = {
  files: MOTION_PHRASES.files,
  procedural: MOTION_PHRASES.procedural,
  library: MOTION_PHRASES.library,
};

type MotionLine =
  | { kind: 'spriteNote' }
  | { kind: 'heading'; section: MotionSection }
  | { kind: 'noFiles' }
  | { kind: 'name'; row: number }
  | { kind: 'pills'; row: number }
  | { kind: 'lack'; row: number };

type MotionLines = List<MotionLine, typeof MAX_MOTION_LINES>;

function layOutMotions(painter: Painter, motions: MotionsView, rowCount: number, hasSpriteNote: boolean): MotionLines {
  const lines: MotionLines = new List(MAX_MOTION_LINES);
  while (hasSpriteNote && lines.length < SPRITE_NOTE_LINES) lines.push({ kind: 'spriteNote' });
  if (motions.rows[0].section !== 'files') {
    lines.push({ kind: 'heading', section: 'files' });
    lines.push({ kind: 'noFiles' });
  }
  for (let row = 0; row < rowCount; row++) {
    const { motion, section, lack } = motions.rows[row];
    if (row === 0 || section !== motions.rows[row - 1].section) lines.push({ kind: 'heading', section });
    lines.push({ kind: 'name', row });
    if (hasPillsUnderName(painter, motions, motion)) lines.push({ kind: 'pills', row });
    if (lack) lines.push({ kind: 'lack', row });
  }
  return lines;
}

function isLineOfRow(line: MotionLine, row: number): boolean {
  return (line.kind === 'name' || line.kind === 'pills' || line.kind === 'lack') && line.row === row;
}

function drawSectionHeading(painter: Painter, section: MotionSection, top: number): void {
  const text = painter.say(SECTION_PHRASES[section]);
  const end = MOTION_LIST_LEFT + painter.widthOf(text) + 3;
  writeInMotionList(painter, text, MOTION_LIST_LEFT, top, ACCENT_COLOUR);
  painter.fill(end, top + 7, MOTION_LIST_RIGHT - end, 1, FAINT_COLOUR);
}

function drawSpriteNote(painter: Painter, line: number, top: number): void {
  const pen: Pen = { left: MOTION_LIST_LEFT, top, width: MOTION_LIST_RIGHT - MOTION_LIST_LEFT, colour: QUIET_COLOUR };
  const note = painter.say(MOTION_PHRASES.rootOnly);
  drawLines(painter.canvas, painter.font, bytesOf(note), pen, line, 1);
}

function drawMotionLine(painter: Painter, motions: MotionsView, line: MotionLine, index: number, top: number): void {
  switch (line.kind) {
    case 'spriteNote':
      drawSpriteNote(painter, index, top);
      break;
    case 'heading':
      drawSectionHeading(painter, line.section, top);
      break;
    case 'noFiles':
      writeInMotionList(painter, painter.say(MOTION_PHRASES.noFiles), MOTION_LIST_LEFT, top, NO_FILES_COLOUR);
      break;
    case 'name':
      drawMotionName(painter, motions, motions.rows[line.row], top);
      break;
    case 'pills':
      drawMotionPills(painter, motions, motions.rows[line.row].motion, top);
      break;
    case 'lack': {
      const { lack } = motions.rows[line.row];
      if (lack) drawMotionLack(painter, lack, motions.isLinked, top);
      break;
    }
  }
}

/** The sections and rows of the open page, scrolled so that all of the selected row is in sight. */
export function drawMotionList(
  painter: Painter,
  panel: MotionPanel,
  motions: MotionsView,
  box: Box,
  hasSpriteNote: boolean,
): void {
  const lines = layOutMotions(painter, motions, panel.rowCount(motions), hasSpriteNote);
  const cursor = panel.cursor(motions);
  const shown = Math.min(div(box.height, LINE_HEIGHT), lines.length);
  const furthest = lines.length - shown;
  const cursorLine = lines.findIndex((line) => isLineOfRow(line, cursor));
  const first = clamp(cursorLine + MOST_LINES_OF_MOTION - shown, 0, furthest);
  const trackLeft = box.left + box.width - SCROLL_BAR_WIDTH - 1;

  for (let index = first; index < first + shown; index++) {
    const top = box.top + (index - first) * LINE_HEIGHT;
    if (isLineOfRow(lines.at(index), cursor)) {
      painter.fill(box.left, top, trackLeft - 1 - box.left, LINE_HEIGHT, LIT_COLOUR);
      painter.fill(box.left, top, 2, LINE_HEIGHT, ACCENT_COLOUR);
    }
    drawMotionLine(painter, motions, lines.at(index), index, top);
  }
  const track: Box = { left: trackLeft, top: box.top, width: SCROLL_BAR_WIDTH, height: box.height };
  drawScrollBar(painter.canvas, track, shown, first, furthest);
}
