// A session's entry in the desktop's list: its row, and under that what it is about and what it is at.
import type { Canvas } from '../../../shared/canvas/canvas.ts';
import type { Language } from '../../../shared/spec/settings.ts';
import { drawLabel, labelWidth } from '../../../shared/text/draw-text.ts';
import { LINE_HEIGHT } from '../../../shared/text/font.ts';
import { type Box, QUIET_COLOUR } from '../../../shared/ui/panel.ts';
import { drawSessionDetail, drawSessionRow, drawSessionTitle, sessionRowOf } from '../../../shared/ui/session-row.ts';
import { ageInSeconds, type MarkedSession } from '../../features/agents/sessions/marks.ts';
import { detailLineOf, titleLineOf } from '../../features/agents/sessions/row-text.ts';
import { FONT } from '../../generated/font.ts';
import { splitName } from '../notices.ts';

const BRANCH_GAP = 8;

type Note = 'title' | 'detail';

export interface Entry {
  session: MarkedSession;
  /** The lines under its row. */
  notes: Note[];
}

export const linesOf = ({ notes }: Entry): number => 1 + notes.length;

/** The most telling first. A session with a title always has both, so that the list holds still while tools come and go. */
function notesFor({ title, detail, reply, branch, mark }: MarkedSession): Note[] {
  if (title) return detail && mark !== 'running' ? ['detail', 'title'] : ['title', 'detail'];
  return detail || reply || branch ? ['detail'] : [];
}

/** Each gets its row. What is left of `mostLines` goes round them a line at a time, the most urgent first. */
export function entriesFor(sessions: MarkedSession[], mostLines: number): Entry[] {
  const entries: Entry[] = sessions.map((session) => ({ session, notes: [] }));
  let spare = mostLines - entries.length;
  for (const round of [0, 1]) {
    for (const { session, notes } of entries) {
      const note: Note | undefined = notesFor(session)[round];
      if (note && spare-- > 0) notes.push(note);
    }
  }
  return entries;
}

/** With nothing else to tell, where it works. The branch takes any room that is left. */
function drawDetail(canvas: Canvas, session: MarkedSession, box: Box): void {
  const { folder, branch = '', mark } = session;
  const news = detailLineOf(session);
  const text = news || (folder ?? '').split(/[\\/]/).slice(-2).join('/');
  drawSessionDetail(canvas, FONT, text, news ? mark : 'idle', box);
  const [used, width] = [text, branch].map((each) => labelWidth(FONT, Buffer.from(each), box.width));
  if (used + width + LINE_HEIGHT + BRANCH_GAP > box.width) return;
  drawLabel(canvas, FONT, Buffer.from(branch), {
    left: box.left + box.width - width,
    top: box.top,
    width,
    colour: QUIET_COLOUR,
  });
}

export function drawEntry(
  canvas: Canvas,
  { session, notes }: Entry,
  box: Box,
  language: Language,
  nowMs: number,
): void {
  const line = (index: number): Box => ({ ...box, top: box.top + index * LINE_HEIGHT, height: LINE_HEIGHT });
  const { name, suffix } = splitName(session.name);
  const row = sessionRowOf(name, suffix, session.agent, session.mark, ageInSeconds(session, nowMs), language);
  drawSessionRow(canvas, FONT, row, line(0));
  if (notes.includes('title')) drawSessionTitle(canvas, FONT, titleLineOf(session), line(1));
  if (notes.includes('detail')) drawDetail(canvas, session, line(notes.length));
}
