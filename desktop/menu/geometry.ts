import type { Settings } from '../../shared/spec/settings.ts';
import type { Point, Rect } from '../overlay/window.ts';

/** Beyond twice their size, menus and cards would be no easier to read. */
export function panelZoom({ size }: Settings): number {
  return Math.min(size, 2);
}

export function isWithin({ x, y }: Point, rect: Rect, margin = 0): boolean {
  return (
    x >= rect.x - margin &&
    x < rect.x + rect.width + margin &&
    y >= rect.y - margin &&
    y < rect.y + rect.height + margin
  );
}
