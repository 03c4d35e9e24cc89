// The three lines that a motion's row can have: its name, its pills, and what it lacks.
import { isProcedural } from '../../motion/scene.ts';
import { div } from '../../runtime/integer.ts';
import { List } from '../../runtime/list.ts';
import { PROCEDURALS } from '../../spec/motions.ts';
import { LINE_HEIGHT } from '../../text/font.ts';
import { ACCENT_COLOUR, FAINT_COLOUR, GO_COLOUR, INK_COLOUR, PAPER_COLOUR, QUIET_COLOUR } from '../../ui/panel.ts';
import { MOTION_PHRASES, PROCEDURAL_PHRASES } from '../../ui/phrases/motion-phrases.ts';
import { DANCE_FAULT_PHRASES, PANEL_PHRASES } from '../../ui/phrases/panel-phrases.ts';
import type { Painter } from '../painter.ts';
import type { Lack, MotionRow, MotionsView } from './motions-view.ts';
import { THEATRE_LEFT } from './theatre.ts';

export const MOTION_LIST_LEFT = 4;
export const MOTION_LIST_RIGHT = THEATRE_LEFT - 6;
const MOTION_NAME_LEFT = 18;
const MOTION_PILL_PADDING = 2;
const MOTION_PILL_GAP = 2;
const LACK_TRACK_WIDTH = 70;

interface MotionPill {
  text: string;
  colour: number;
}

type MotionPills = List<MotionPill, 3>;

export function writeInMotionList(painter: Painter, text: string, left: number, top: number, colour: number): void {
  painter.write(text, left, top, MOTION_LIST_RIGHT - left, colour);
}

function shownMotionName(painter: Painter, motions: MotionsView, motion: number): string {
  if (isProcedural(motion)) return painter.say(PROCEDURAL_PHRASES[PROCEDURALS[motion]]);
  const listed = motions.listed.find((each) => each.motion === motion);
  return listed && listed.name.length > 0 ? listed.name.toString() : '…';
}

function motionPillsOf(painter: Painter, motions: MotionsView, motion: number): MotionPills {
  const pills: MotionPills = new List(3);
  const isInUse = motion === motions.inUse;
  if (isInUse) pills.push({ text: painter.say(MOTION_PHRASES.inUse), colour: GO_COLOUR });
  if (motion === motions.defaultMotion) pills.push({ text: painter.say(MOTION_PHRASES.default), colour: INK_COLOUR });
  if (isInUse && motions.choice.isPinned)
    pills.push({ text: painter.say(MOTION_PHRASES.pinned), colour: ACCENT_COLOUR });
  return pills;
}

/** Where they begin, if they are to end at the right of the list. */
function leftOfMotionPills(painter: Painter, pills: MotionPills): number {
  let left = MOTION_LIST_RIGHT + 1;
  for (const pill of pills) left -= painter.widthOf(pill.text) + 2 * MOTION_PILL_PADDING + MOTION_PILL_GAP;
  return left;
}

/** The pills stand beside the name if that leaves it whole, and otherwise under it. */
export function hasPillsUnderName(painter: Painter, motions: MotionsView, motion: number): boolean {
  const pills = motionPillsOf(painter, motions, motion);
  if (pills.length === 0) return false;
  const nameEnd = MOTION_NAME_LEFT + painter.widthOf(shownMotionName(painter, motions, motion));
  return nameEnd + MOTION_PILL_GAP > leftOfMotionPills(painter, pills);
}

export function drawMotionPills(painter: Painter, motions: MotionsView, motion: number, top: number): void {
  const pills = motionPillsOf(painter, motions, motion);
  let left = leftOfMotionPills(painter, pills);
  if (hasPillsUnderName(painter, motions, motion)) left = Math.min(left, MOTION_NAME_LEFT);
  for (const { text, colour } of pills) {
    const width = painter.widthOf(text) + 2 * MOTION_PILL_PADDING;
    painter.fillRounded(left, top, width + 1, LINE_HEIGHT, colour);
    painter.write(text, left + MOTION_PILL_PADDING + 1, top, width, PAPER_COLOUR);
    left += width + MOTION_PILL_GAP;
  }
}

export function drawMotionName(painter: Painter, motions: MotionsView, row: MotionRow, top: number): void {
  const isInLibrary = row.section === 'library';
  if (isInLibrary) writeInMotionList(painter, '+', MOTION_LIST_LEFT + 3, top, QUIET_COLOUR);
  else if (row.motion === motions.inUse) writeInMotionList(painter, '◉', MOTION_LIST_LEFT, top, GO_COLOUR);
  else writeInMotionList(painter, '○', MOTION_LIST_LEFT, top, QUIET_COLOUR);
  const name = shownMotionName(painter, motions, row.motion);
  writeInMotionList(painter, name, MOTION_NAME_LEFT, top, isInLibrary ? QUIET_COLOUR : INK_COLOUR);
  if (!hasPillsUnderName(painter, motions, row.motion)) drawMotionPills(painter, motions, row.motion, top);
}

export function drawMotionLack(painter: Painter, lack: Lack, isLinked: boolean, top: number): void {
  if (lack.fault !== undefined) {
    writeInMotionList(painter, painter.say(DANCE_FAULT_PHRASES[lack.fault]), MOTION_NAME_LEFT, top, ACCENT_COLOUR);
  } else if (lack.percent === undefined) {
    const reason = painter.say(PANEL_PHRASES[isLinked ? 'awaited' : 'needsDesktop']);
    writeInMotionList(painter, reason, MOTION_NAME_LEFT, top, QUIET_COLOUR);
  } else {
    const trackLeft = MOTION_LIST_RIGHT - LACK_TRACK_WIDTH;
    writeInMotionList(painter, painter.say(PANEL_PHRASES.receiving), MOTION_NAME_LEFT, top, QUIET_COLOUR);
    painter.fill(trackLeft, top + 5, LACK_TRACK_WIDTH, 5, FAINT_COLOUR);
    painter.fill(trackLeft, top + 5, div(LACK_TRACK_WIDTH * lack.percent, 100), 5, ACCENT_COLOUR);
  }
}
