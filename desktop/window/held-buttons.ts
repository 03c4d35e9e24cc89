import type { Point } from '../base/picture/geometry.ts';
import type { Button, WindowEvents } from './window.ts';

/** A release may still be on its way when the button is first seen to be up. */
const GRACE_MS = 100;

/** Passes presses and releases on, and notices a release that went elsewhere, as to a screen locker. */
export class HeldButtons {
  private readonly held = new Set<Button>();
  private giveUp?: NodeJS.Timeout;

  constructor(private readonly events: WindowEvents) {}

  get isAnyHeld(): boolean {
    return this.held.size > 0;
  }

  pressed(button: Button, at: Point): void {
    // Its last release was lost, and nobody has looked since.
    if (this.held.has(button)) this.cancel();
    this.stopWaiting();
    this.held.add(button);
    this.events.pressed(button, at);
  }

  released(button: Button, at: Point): void {
    this.stopWaiting();
    if (this.held.delete(button)) this.events.released(button, at);
  }

  /** The system says that no button is down. */
  seenAllUp(): void {
    if (this.isAnyHeld) this.giveUp ??= setTimeout(() => this.cancel(), GRACE_MS);
  }

  stopWaiting(): void {
    clearTimeout(this.giveUp);
    this.giveUp = undefined;
  }

  private cancel(): void {
    this.stopWaiting();
    this.held.clear();
    this.events.cancelled();
  }
}
