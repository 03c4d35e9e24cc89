import { WEATHERS, type Weather } from '../../spec/weather.ts';
import type { Actions } from '../actions.ts';
import type { Keyboard } from '../keyboard.ts';

const GREETING_MS = 4000;
/** A preview ends by itself, so that it is never taken for the real weather. */
const PREVIEW_MS = 20_000;

/** The pet's own screen: its greeting, its help and its preview of the weathers. */
export class Home {
  showsKeys = false;
  /** Unknown while nothing is previewed. */
  preview: Weather = 'unknown';
  private greetForMs = GREETING_MS;
  private previewForMs = 0;

  get greets(): boolean {
    return this.greetForMs > 0 && !this.showsKeys;
  }

  advance(elapsedMs: number): void {
    this.greetForMs = Math.max(this.greetForMs - elapsedMs, 0);
    this.previewForMs = Math.max(this.previewForMs - elapsedMs, 0);
    if (this.previewForMs === 0) this.preview = 'unknown';
  }

  pollKeys(keyboard: Keyboard, actions: Actions): void {
    if (!keyboard.anyWentDown) return;
    this.greetForMs = 0;
    this.showsKeys = !this.showsKeys && keyboard.wentDown('h');
    if (keyboard.wentDown('space') || keyboard.wentDown('enter')) actions.push({ kind: 'pat' });
    if (keyboard.wentDown('m')) actions.push({ kind: 'toggleMute' });
    if (keyboard.wentDown('d')) actions.push({ kind: 'toggleDoNotDisturb' });
    if (!keyboard.isDown('fn') || !keyboard.wentDown('w')) return;
    this.preview = WEATHERS[(WEATHERS.indexOf(this.preview) + 1) % WEATHERS.length];
    this.previewForMs = PREVIEW_MS;
  }
}
