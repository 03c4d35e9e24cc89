// One scale and one floor for all of a character's states, so that it neither grows nor slides between them.
import { FLOOR_PIXELS } from '../../../../shared/draw/project.ts';
import { PET_SIZE } from '../../../../shared/spec/screen.ts';
import type { Rect } from '../../../base/picture/geometry.ts';
import type { Grid } from '../stored.ts';

/** The rest of the square is room for the motions. */
const FIGURE_PIXELS = 80;

/** The painted part of a sheet's cells. */
export interface Silhouette {
  grid: Grid;
  box: Rect;
}

/** In cell heights from the middle of the cell's top, since sheets may differ in resolution. */
function edgesOf({ grid, box }: Silhouette): { left: number; right: number; top: number; bottom: number } {
  const left = (box.x - grid.width / 2) / grid.height;
  const top = box.y / grid.height;
  return { left, right: left + box.width / grid.height, top, bottom: top + box.height / grid.height };
}

/** Where each silhouette goes in a square of this side. The first stands on the floor, and any that is lower is lifted. */
export function fitSilhouettes(silhouettes: Silhouette[], side: number): Rect[] {
  const edges = silhouettes.map(edgesOf);
  const groundOf = (bottom: number): number => Math.max(bottom, edges[0].bottom);
  const leftmost = Math.min(...edges.map(({ left }) => left));
  const rightmost = Math.max(...edges.map(({ right }) => right));
  const tallest = Math.max(...edges.map(({ top, bottom }) => groundOf(bottom) - top));
  const scale = (side * FIGURE_PIXELS) / PET_SIZE / Math.max(rightmost - leftmost, tallest);
  const floor = Math.round((side * (PET_SIZE - FLOOR_PIXELS)) / PET_SIZE);
  const columnOf = (x: number): number => Math.round(side / 2 + (x - (leftmost + rightmost) / 2) * scale);

  return edges.map(({ left, right, top, bottom }) => {
    const rowOf = (y: number): number => floor - Math.round((groundOf(bottom) - y) * scale);
    const [x, y] = [columnOf(left), rowOf(top)];
    return { x, y, width: Math.max(columnOf(right) - x, 1), height: Math.max(rowOf(bottom) - y, 1) };
  });
}
