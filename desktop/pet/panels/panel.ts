import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { SCREEN_WIDTH } from '../../../shared/spec/screen.ts';
import type { Box } from '../../../shared/ui/panel.ts';
import type { Point } from '../../base/picture/geometry.ts';
import type { Button } from '../../window/window.ts';

/** As wide as the device's cards, so that text wraps alike on both. */
export const PANEL_WIDTH = SCREEN_WIDTH - 4;

/** Something that stands by the desktop pet. Points are in its own pixels. */
export interface Panel {
  /** The same object for as long as it looks the same. */
  picture(): Canvas;
  /** What a click here would do, if anything. A click counts if its press and its release find the same name. */
  actionAt(at: Point, button: Button): { name: string; act(): void } | undefined;
  /** Time in which it was on the screen. */
  advance(elapsedMs: number): void;
}

export function isInBox({ x, y }: Point, box: Box): boolean {
  return x >= box.left && x < box.left + box.width && y >= box.top && y < box.top + box.height;
}
