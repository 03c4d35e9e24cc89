import { chordFor } from './chords.ts';
import type { HeldKeys } from './held-keys.ts';

const CONTROL_KEYS = /^( |Enter|Arrow.*)$/;

/** Gives the computer's keys to the Cardputer, but for those that are aimed at a control. Returns the way to stop. */
export function takeComputerKeys(held: HeldKeys): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  // A control that was clicked has the focus too, but only one that was reached by Tab is waiting for a key.
  let wasClicked = false;

  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (event.key === 'Tab') wasClicked = false;
    // A Mac reports no releases while Command is down.
    if (event.key === 'Meta') held.releaseAll(event);
    const chord = chordFor(event);
    if (!chord || target.matches('input:not([type=radio])')) return;
    const isOnControl = target.matches('button, a, input');
    if (isOnControl && !wasClicked && CONTROL_KEYS.test(event.key)) return;
    if (isOnControl && wasClicked) document.querySelector('main')?.focus({ preventScroll: true });
    event.preventDefault();
    if (!event.repeat) held.hold(event.code, chord, event);
  }

  function onPointerDown(): void {
    wasClicked = true;
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', (event) => held.release(event.code, event), { signal });
  addEventListener('pointerdown', onPointerDown, { signal });
  addEventListener('blur', (event) => held.releaseAll(event), { signal });
  signal.addEventListener('abort', (event) => held.releaseAll(event));
  return () => listening.abort();
}
