// What the owner can read from the pixels of a screen.
import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { LIT_COLOUR } from '../../../shared/ui/panel.ts';
import { KEY_PHRASES } from '../../../shared/ui/phrases/key-phrases.ts';
import { LINE_NOTES, type LineNote } from '../../../shared/ui/phrases/line-phrases.ts';
import { paperBehind, showsText } from '../testing/lettering.ts';
import type { Agent } from './agent.ts';
import { LABELS, type Part } from './asking.ts';

export function showsNote(screen: Canvas, note: LineNote): boolean {
  return showsText(screen, LINE_NOTES[note].en);
}

export function showsLine(screen: Canvas): boolean {
  return showsText(screen, KEY_PHRASES.cancel.en) || showsNote(screen, 'sending');
}

/** A list or a page may name a command too, but only a card's title goes on after the agent. */
export function showsCard(screen: Canvas): boolean {
  return showsText(screen, 'claude ·');
}

/** The card that is shown, if its request still waits. */
export function partOn(screen: Canvas, agents: Agent[]): Part | undefined {
  if (!showsCard(screen)) return undefined;
  return agents.flatMap(({ asking }) => asking?.parts ?? []).find(({ subject }) => showsText(screen, subject));
}

export function tickedOn(screen: Canvas): string[] {
  return LABELS.filter((label) => paperBehind(screen, label) === LIT_COLOUR);
}
