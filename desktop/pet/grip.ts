import type { Point } from '../base/picture/geometry.ts';

/** A press becomes a drag once the pointer has moved further than this. */
const DRAG_AFTER_PIXELS = 6;

/** One press of the button on the pet, from down to up. */
export class Grip {
  isDrag = false;

  constructor(
    private readonly pressedAt: Point,
    private readonly petWasAt: Point,
  ) {}

  /** Where the pet belongs now; nothing while this may still be a click. */
  moveTo(pointer: Point): Point | undefined {
    const dx = pointer.x - this.pressedAt.x;
    const dy = pointer.y - this.pressedAt.y;
    this.isDrag ||= Math.hypot(dx, dy) > DRAG_AFTER_PIXELS;
    return this.isDrag ? { x: this.petWasAt.x + dx, y: this.petWasAt.y + dy } : undefined;
  }
}
