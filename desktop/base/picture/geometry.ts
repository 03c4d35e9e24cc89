/** Screen pixels, from the top left of the desktop, with y downwards on every system. */
export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export function isWithin({ x, y }: Point, rect: Rect, margin = 0): boolean {
  return (
    x >= rect.x - margin &&
    x < rect.x + rect.width + margin &&
    y >= rect.y - margin &&
    y < rect.y + rect.height + margin
  );
}
