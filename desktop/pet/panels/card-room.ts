// The room for a request's card beside the pet. It depends on no request, so the buttons of every card are in one place.
import { clamp } from '../../../shared/maths/fixed.ts';
import type { Point } from '../../base/picture/geometry.ts';
import type { Placement } from '../placement.ts';
import { PANEL_WIDTH } from './panel.ts';

/** With this much room above the pet, a card stands there even if there is more below. */
const AMPLE_HEIGHT = 200;
/** With less than this on both sides, a card covers a part of the pet. */
const LEAST_HEIGHT = 140;

/** In a card's own pixels. Its buttons lie along the edge next to the pet, in a strip as wide as the narrowest card. */
export interface CardRoom {
  /** It is below the pet, and so has its buttons at the top. */
  hangs: boolean;
  height: number;
  /** To the monitor's sides, from where the strip begins. */
  left: number;
  right: number;
}

/** `anchor` is the place on the screen where the strip begins, on that edge. */
export function roomBeside({ bounds: pet, area, panelZoom: zoom }: Placement): { room: CardRoom; anchor: Point } {
  const pixels = (onScreen: number): number => Math.floor(onScreen / zoom);
  const [above, below] = [pet.y - area.y, area.y + area.height - pet.y - pet.height].map(pixels);
  const hangs = above < AMPLE_HEIGHT && below > above;
  const free = hangs ? below : above;
  const height = Math.max(free, Math.min(LEAST_HEIGHT, pixels(area.height)));
  const overlap = (height - free) * zoom;
  // Whole pixels from the pet, so that the window can enlarge the two as one picture.
  const [toLeft, toRight] = [pet.x - area.x, area.x + area.width - pet.x].map(pixels);
  const shift = clamp((pixels(pet.width) - PANEL_WIDTH) >> 1, -toLeft, toRight - PANEL_WIDTH);
  return {
    room: { hangs, height, left: toLeft + shift, right: toRight - shift },
    anchor: { x: pet.x + shift * zoom, y: hangs ? pet.y + pet.height - overlap : pet.y + overlap },
  };
}
