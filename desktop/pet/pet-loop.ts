import { EventEmitter } from 'node:events';
import { frameAt, msAtFrame } from '../../shared/pet/look.ts';
import { LARGEST_INTEGER } from '../../shared/spec/limits.ts';
import type { Clicks } from '../menu/clicks.ts';
import type { MenuActions } from '../menu/pages.ts';
import { openWindow } from '../overlay/open-window.ts';
import type { DesktopPet } from './desktop-pet.ts';
import { Stage } from './stage.ts';

const MOVING_TICK_MS = 16;

/** Runs the desktop pet on the real clock. It wakes once for each frame, and more often only while the pet moves. */
export class PetLoop extends EventEmitter<{ advance: [elapsedMs: number]; tick: [] }> {
  private stage?: Stage;
  private clicks?: Clicks;
  private timer?: NodeJS.Timeout;
  private lastMs = Math.floor(performance.now());

  constructor(readonly pet: DesktopPet) {
    super();
  }

  /** Throws `NoDisplayError` if there can be no window. */
  async showWindow(actions: MenuActions, onLost: (reason: string) => void): Promise<void> {
    // The menu brings the font with it, which a headless pet has no use for.
    const { Clicks } = await import('../menu/clicks.ts');
    const clicks = new Clicks(this.pet, actions);
    const window = await openWindow({
      pressed: (button, at) => this.act(() => clicks.pressed(button, at)),
      released: (button, at) => this.act(() => clicks.released(button, at)),
      lost: (reason) => {
        this.stage = undefined;
        onLost(reason);
      },
    });
    this.clicks = clicks;
    this.stage = new Stage(window);
    this.tick();
  }

  /** Brings the pet up to the present, does something to it, and shows the result at once. */
  act<T>(action: () => T): T {
    const { pet, stage, clicks } = this;
    const nowMs = Math.floor(performance.now());
    if (stage) pet.placement.area = stage.window.workArea();
    const pointer = stage?.window.pointer();
    const elapsedMs = Math.min(nowMs - this.lastMs, LARGEST_INTEGER);
    pet.advance(elapsedMs, pointer);
    this.emit('advance', elapsedMs);
    if (pointer) clicks?.moved(pointer);
    this.lastMs = nowMs;

    const result = action();
    stage?.show(pet, clicks?.menu?.layer);
    this.emit('tick');
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.tick(), this.restMs());
    return result;
  }

  tick(): void {
    this.act(() => {});
  }

  stop(): void {
    clearTimeout(this.timer);
    this.stage?.window.close();
  }

  private restMs(): number {
    const { placement, isFree, stateMs } = this.pet;
    if (this.stage && (placement.isMoving || !isFree)) return MOVING_TICK_MS;
    return Math.max(msAtFrame(frameAt(stateMs) + 1) - stateMs, 1);
  }
}
