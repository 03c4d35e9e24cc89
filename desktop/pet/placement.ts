import type { Point, Rect } from '../overlay/window.ts';

/** The room that the pet leaves between its square and the pointer. */
const POINTER_GAP = 60;
/** It sets off only once the pointer is this much further away than where it would stop. */
const SLACK = 40;
const TOP_SPEED_PER_MS = 0.35;
/** It covers about two thirds of what is left in this time, so it slows as it arrives. */
const GLIDE_MS = 220;

const clampToUnit = (value: number): number => Math.min(Math.max(value, 0), 1);
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Where the pet is on the screen, and where it is heading. Both are kept as fractions of the room that it has,
 * from 0 to 1, so it stays on a screen that changes size.
 */
export class Placement {
  target: Point;
  /** It is on its way to the pointer. */
  isFollowing = false;
  private place: Point;
  private lastPointer?: Point;

  constructor(
    start: Point,
    public area: Rect,
    public petSize: number,
  ) {
    this.place = start;
    this.target = start;
  }

  get topLeft(): Point {
    return this.toPixels(this.place);
  }

  /** Its square, in whole pixels. */
  get bounds(): Rect {
    const { x, y } = this.topLeft;
    return { x: Math.round(x), y: Math.round(y), width: this.petSize, height: this.petSize };
  }

  /** How far it still has to go sideways, in pixels. */
  get headingX(): number {
    return Math.round(this.toPixels(this.target).x - this.topLeft.x);
  }

  get isMoving(): boolean {
    return this.place !== this.target;
  }

  headFor(target: Point): void {
    this.target = target;
    this.isFollowing = false;
  }

  /** Moves the target sideways by so many pixels. */
  nudge(pixels: number): void {
    if (this.isFollowing || pixels === 0) return;
    const { x, y } = this.toPixels(this.target);
    this.target = this.toFractions({ x: x + pixels, y });
  }

  holdStill(): void {
    this.headFor(this.place);
  }

  /** Puts it there at once, as a drag does. */
  put(topLeft: Point): void {
    this.place = this.toFractions(topLeft);
    this.holdStill();
  }

  /** Only a pointer that moves draws the pet, so one at rest does not undo the device's arrow keys. */
  follow(pointer: Point): void {
    const before = this.lastPointer;
    this.lastPointer = pointer;
    if (!before || distance(before, pointer) === 0) return;

    const half = this.petSize / 2;
    const middle = { x: this.topLeft.x + half, y: this.topLeft.y + half };
    const away = distance(middle, pointer);
    const stopAt = half + POINTER_GAP;
    const comesNear = away < distance(middle, before) && away < 2 * stopAt;
    if (comesNear || away < stopAt + SLACK) {
      this.holdStill();
      return;
    }
    const share = (away - stopAt) / away;
    const { x, y } = this.topLeft;
    this.target = this.toFractions({ x: x + (pointer.x - middle.x) * share, y: y + (pointer.y - middle.y) * share });
    this.isFollowing = true;
  }

  glide(elapsedMs: number): void {
    const from = this.topLeft;
    const to = this.toPixels(this.target);
    const left = distance(from, to);
    if (left < 1) {
      this.place = this.target;
      this.isFollowing = false;
      return;
    }
    const share = Math.min(1 - Math.exp(-elapsedMs / GLIDE_MS), (TOP_SPEED_PER_MS * elapsedMs) / left);
    this.place = this.toFractions({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }

  private get room(): Point {
    return { x: Math.max(this.area.width - this.petSize, 1), y: Math.max(this.area.height - this.petSize, 1) };
  }

  private toPixels({ x, y }: Point): Point {
    return { x: this.area.x + x * this.room.x, y: this.area.y + y * this.room.y };
  }

  private toFractions({ x, y }: Point): Point {
    return { x: clampToUnit((x - this.area.x) / this.room.x), y: clampToUnit((y - this.area.y) / this.room.y) };
  }
}
