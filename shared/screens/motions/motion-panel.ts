import { wrap } from '../../maths/fixed.ts';
import type { Decision } from '../../motion/decisions.ts';
import { characterActionsFor, menuActionsFor, type RowActions } from '../../motion/rows.ts';
import type { SceneAction } from '../../motion/scene.ts';
import type { Key } from '../../spec/keyboard.ts';
import { NONE_MOTION } from '../../spec/motions.ts';
import type { Keyboard } from '../keyboard.ts';
import type { MotionsView } from './motions-view.ts';

export type PanelPage = 'motionMenu' | 'character';

export const MOTION_ACTION_KEYS: Record<SceneAction, Key> = {
  load: 'enter',
  unload: 'u',
  default: 'enter',
  use: 'enter',
  follow: 'f',
  pin: 'p',
  unpin: 'p',
};

/** The motion menu and the character panel, as two pages of one sheet. */
export class MotionPanel {
  isOpen = false;
  page: PanelPage = 'motionMenu';
  private selected = NONE_MOTION;

  open(page: PanelPage, motions: MotionsView): void {
    this.isOpen = true;
    this.page = page;
    this.selected = motions.inUse;
  }

  pollKeys(keyboard: Keyboard, motions: MotionsView): Decision | undefined {
    if (keyboard.wentDown('esc') || keyboard.wentDown(this.page === 'motionMenu' ? 'o' : 'c')) this.isOpen = false;
    if (keyboard.wentDown('left') || keyboard.wentDown('o')) this.page = 'motionMenu';
    if (keyboard.wentDown('right') || keyboard.wentDown('c')) this.page = 'character';
    const step = keyboard.stepOf('up', 'down');
    if (step !== 0) this.selected = motions.rows[wrap(this.cursor(motions) + step, this.rowCount(motions))].motion;

    const actions = this.actions(motions);
    const action = actions.find((each) => keyboard.wentDown(MOTION_ACTION_KEYS[each]));
    if (action === undefined) return undefined;
    return { action, motion: motions.rows[this.cursor(motions)].motion };
  }

  /** How many of the rows are on this page. */
  rowCount(motions: MotionsView): number {
    const library = motions.rows.findIndex((row) => row.section === 'library');
    return this.page === 'character' && library >= 0 ? library : motions.rows.length;
  }

  /** The selected row. It keeps to its motion while rows come and go, and falls back on the one in use. */
  cursor(motions: MotionsView): number {
    const index = motions.rows.findIndex((row) => row.motion === this.selected);
    if (index >= 0 && index < this.rowCount(motions)) return index;
    return motions.rows.findIndex((row) => row.motion === motions.inUse);
  }

  /** What the selected row offers. */
  actions(motions: MotionsView): RowActions {
    const { motion, section } = motions.rows[this.cursor(motions)];
    if (this.page === 'motionMenu') return menuActionsFor(motion, section !== 'library');
    return characterActionsFor(motion, motions.choice, motions.inUse);
  }
}
