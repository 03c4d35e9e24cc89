import type { Point, Rect } from '../../window/window.ts';

export function isWithin({ x, y }: Point, rect: Rect, margin = 0): boolean {
  return (
    x >= rect.x - margin &&
    x < rect.x + rect.width + margin &&
    y >= rect.y - margin &&
    y < rect.y + rect.height + margin
  );
}
