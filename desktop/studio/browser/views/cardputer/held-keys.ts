import type { Key } from '../../../../../shared/spec/keyboard.ts';
import { MODIFIERS } from './chords.ts';

/** A pointer's id, or the code of a key of the computer. */
type Holder = number | string;

/** Which of the Cardputer's keys are down, and what holds each. A chord is its modifiers, and then its own key. */
export class HeldKeys {
  down: Key[] = [];
  private readonly chords = new Map<Holder, Key[]>();
  private readonly latched = new Set<Key>();

  constructor(private readonly onChange: (key: Key, isDown: boolean, cause: Event) => void) {}

  hold(holder: Holder, chord: Key[], cause: Event): void {
    if (this.chords.has(holder)) return;
    const key = chord[chord.length - 1];
    // In fast typing the last key is still down. Its Shift must not reach this one, and it may be this very key.
    for (const [other, held] of this.chords) {
      const kept = held.slice(-1).filter((each) => each !== key);
      this.chords.set(other, kept);
    }
    this.reportChanges(cause);
    this.chords.set(holder, MODIFIERS.includes(key) ? chord : [...this.latched, ...chord]);
    if (!MODIFIERS.includes(key)) this.latched.clear();
    this.reportChanges(cause);
  }

  /** A mouse holds one key at a time, so a modifier that it clicks stays down for the next key. */
  toggleLatch(key: Key, cause: Event): void {
    if (!this.latched.delete(key)) this.latched.add(key);
    this.reportChanges(cause);
  }

  release(holder: Holder, cause: Event): void {
    this.chords.delete(holder);
    this.reportChanges(cause);
  }

  releaseAll(cause: Event): void {
    this.chords.clear();
    this.latched.clear();
    this.reportChanges(cause);
  }

  private reportChanges(cause: Event): void {
    const before = this.down;
    this.down = [...new Set([...this.latched, ...[...this.chords.values()].flat()])];
    for (const key of [...before].reverse()) if (!this.down.includes(key)) this.onChange(key, false, cause);
    for (const key of this.down) if (!before.includes(key)) this.onChange(key, true, cause);
  }
}
