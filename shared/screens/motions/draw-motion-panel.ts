import type { Square } from '../../draw/rasterise.ts';
import type { Act } from '../../motion/act.ts';
import { OWN_TIME } from '../../motion/playhead.ts';
import type { SceneAction } from '../../motion/scene.ts';
import { div } from '../../runtime/integer.ts';
import { Text } from '../../runtime/text.ts';
import type { Key } from '../../spec/keyboard.ts';
import { PET_SIZE, SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/screen.ts';
import type { Language } from '../../spec/settings.ts';
import { ACCENT_COLOUR, type Box, FAINT_COLOUR, INK_COLOUR, PAPER_COLOUR, QUIET_COLOUR } from '../../ui/panel.ts';
import { MOTION_PHRASES } from '../../ui/phrases/motion-phrases.ts';
import { PANEL_PHRASES } from '../../ui/phrases/panel-phrases.ts';
import { TYPED_BY } from '../keyboard.ts';
import type { Painter } from '../painter.ts';
import { drawMotionList } from './draw-motion-list.ts';
import { MOTION_ACTION_KEYS, type MotionPanel } from './motion-panel.ts';
import type { MotionsView } from './motions-view.ts';
import { drawTheatre, THEATRE_HEIGHT, THEATRE_LEFT, THEATRE_MIDDLE, THEATRE_PET_TOP } from './theatre.ts';

/** Where the character goes, between `drawMotionStage` and `drawMotionPanel`. */
export const THEATRE_SQUARE: Square = { left: THEATRE_MIDDLE - div(PET_SIZE, 2), top: THEATRE_PET_TOP, size: PET_SIZE };

const PAGE_TAB_HEIGHT = 18;
const PAGE_TAB_WIDTH = div(THEATRE_LEFT, 2) - 2;
const TOOLS_TOP = THEATRE_HEIGHT;
const TOOL_CAP_SIZE = 13;
const MOTION_LIST_BOX: Box = {
  left: 0,
  top: PAGE_TAB_HEIGHT + 1,
  width: THEATRE_LEFT,
  height: TOOLS_TOP - PAGE_TAB_HEIGHT - 2,
};

const TOOL_PHRASES: Record<SceneAction, Record<Language, string>> = {
  load: MOTION_PHRASES.load,
  unload: MOTION_PHRASES.unload,
  default: MOTION_PHRASES.setDefault,
  use: PANEL_PHRASES.use,
  follow: MOTION_PHRASES.follow,
  pin: MOTION_PHRASES.pin,
  unpin: MOTION_PHRASES.unpin,
};

function drawPageTab(painter: Painter, label: string, left: number, isOpen: boolean): void {
  if (isOpen) painter.fillRounded(left, 2, PAGE_TAB_WIDTH, PAGE_TAB_HEIGHT, PAPER_COLOUR);
  const indent = div(PAGE_TAB_WIDTH - painter.widthOf(label, PAGE_TAB_WIDTH), 2);
  painter.write(label, left + indent, 3, SCREEN_WIDTH, isOpen ? INK_COLOUR : PAPER_COLOUR);
}

/** The other tab has the arrow that leads to it. */
function drawPageTabs(painter: Painter, isMenuOpen: boolean): void {
  const menu = new Text(32, `${isMenuOpen ? '' : '←'}${painter.say(MOTION_PHRASES.motionMenu)}`);
  const character = new Text(32, `${painter.say(MOTION_PHRASES.characterPanel)}${isMenuOpen ? '→' : ''}`);
  drawPageTab(painter, menu.toString(), 2, isMenuOpen);
  drawPageTab(painter, character.toString(), 2 + PAGE_TAB_WIDTH, !isMenuOpen);
}

function drawToolCap(painter: Painter, key: Key, left: number, top: number): void {
  painter.fillRounded(left, top, TOOL_CAP_SIZE, TOOL_CAP_SIZE, FAINT_COLOUR);
  if (key === 'enter') {
    painter.fill(left + 9, top + 3, 1, 5, INK_COLOUR);
    painter.fill(left + 3, top + 7, 6, 1, INK_COLOUR);
    painter.fill(left + 4, top + 6, 1, 3, INK_COLOUR);
    painter.fill(left + 5, top + 5, 1, 5, INK_COLOUR);
  } else {
    const capital = TYPED_BY[key][1];
    painter.write(capital, left + 4, top - 1, TOOL_CAP_SIZE, INK_COLOUR);
  }
}

/** The keys that act on the selected row, and Esc if there is room. */
function drawMotionTools(painter: Painter, panel: MotionPanel, motions: MotionsView): void {
  painter.fill(0, TOOLS_TOP, SCREEN_WIDTH, SCREEN_HEIGHT - TOOLS_TOP, INK_COLOUR);
  const actions = panel.actions(motions);
  let left = 3;
  for (const action of actions) {
    const label = painter.say(TOOL_PHRASES[action]);
    drawToolCap(painter, MOTION_ACTION_KEYS[action], left, TOOLS_TOP + 2);
    left += TOOL_CAP_SIZE + 3;
    painter.write(label, left, TOOLS_TOP + 1, SCREEN_WIDTH - left, PAPER_COLOUR);
    left += painter.widthOf(label) + 8;
  }
  const escWidth = painter.widthOf('Esc') + 6;
  const escLeft = SCREEN_WIDTH - 3 - escWidth;
  if (left - 4 > escLeft) return;
  painter.fillRounded(escLeft, TOOLS_TOP + 2, escWidth, TOOL_CAP_SIZE, QUIET_COLOUR);
  painter.write('Esc', escLeft + 3, TOOLS_TOP + 1, escWidth, PAPER_COLOUR);
}

/** What lies behind the pet. */
export function drawMotionStage(painter: Painter, motions: MotionsView, act: Act): void {
  drawTheatre(painter, act.atMs === OWN_TIME ? 0 : div(act.atMs, div(motions.lengthMs, 100) + 1));
}

/** All the rest of the screen: the tabs, the open page and its keys. */
export function drawMotionPanel(painter: Painter, panel: MotionPanel, motions: MotionsView, isSprite: boolean): void {
  painter.fill(0, 0, THEATRE_LEFT, PAGE_TAB_HEIGHT, ACCENT_COLOUR);
  painter.fill(0, PAGE_TAB_HEIGHT, THEATRE_LEFT, TOOLS_TOP - PAGE_TAB_HEIGHT, PAPER_COLOUR);
  drawPageTabs(painter, panel.page === 'motionMenu');
  drawMotionList(painter, panel, motions, MOTION_LIST_BOX, isSprite && panel.page === 'character');
  drawMotionTools(painter, panel, motions);
}
