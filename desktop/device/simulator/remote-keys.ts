import { KEY_DEBOUNCE_MS, type Key } from '../../../shared/spec/keyboard.ts';
import { CARD_GUARD_MS, TYPING_PAUSE_MS } from '../../../shared/spec/notices.ts';
import type { VirtualCardputer } from './virtual-cardputer.ts';

/** What a page showed when a key was pressed on it. */
export interface Seen {
  /** The number that came with the frame. */
  question: number;
  /** How long the page had been showing frames with that number. */
  forMs: number;
}

export interface KeyChange {
  key: Key;
  down: boolean;
  /** Missing if the key comes from a program, and not from a page. */
  seen?: Seen;
}

const NO_QUESTION = 0;
const ANSWER_KEYS: readonly Key[] = ['y', 'n', 'a', 'r', 'x', 'enter', '1', '2', '3', '4', '5', '6', '7', '8', '9'];

/** Keys that come over HTTP, where they bunch up, from someone who may be looking at an old frame. */
export class RemoteKeys {
  private waiting: KeyChange[] = [];
  private readonly changedAtMs = new Map<Key, number>();
  private readonly heldByPage = new Set<Key>();
  private latest = { id: NO_QUESTION, number: NO_QUESTION };
  /** An R that was dropped has opened no line, but its owner may type as if it had. */
  private typesUntilMs = -Infinity;

  constructor(private readonly nowMs: () => number) {}

  add(change: KeyChange): void {
    if (change.down && change.seen) this.heldByPage.add(change.key);
    else this.heldByPage.delete(change.key);
    this.waiting.push(change);
  }

  releasePageKeys(): void {
    for (const key of this.heldByPage) this.add({ key, down: false });
  }

  /** Numbers the device's questions, so that two that read the same are told apart. */
  questionOn({ questionId: id }: VirtualCardputer): number {
    if (id !== this.latest.id) this.latest = { id, number: this.latest.number + 1 };
    return id === NO_QUESTION ? NO_QUESTION : this.latest.number;
  }

  /** Runs one tick with at most one change, so that keys keep their order and a double letter is not a bounce. */
  tick(device: VirtualCardputer): void {
    const question = this.questionOn(device);
    const change = this.takeDueChange();
    if (change && this.admits(change, question)) device.setKey(change.key, change.down);
    device.tick();
    if (change) this.changedAtMs.set(change.key, this.nowMs());
  }

  /** For a device that has just been switched on or off. */
  clear(): void {
    this.waiting = [];
  }

  private admits(change: KeyChange, question: number): boolean {
    const { key, down, seen } = change;
    if (!down || !seen || question === NO_QUESTION) return true;
    // The firmware's own guard counts from its frame, which the page may have drawn much later, or not at all.
    const isUnseen = seen.question !== question || seen.forMs < CARD_GUARD_MS;
    const isAstray = key === 'r' ? isUnseen : this.nowMs() < this.typesUntilMs;
    if (isAstray) this.typesUntilMs = this.nowMs() + TYPING_PAUSE_MS;
    return !(isUnseen || isAstray) || !ANSWER_KEYS.includes(key);
  }

  private takeDueChange(): KeyChange | undefined {
    const changedAtMs = this.changedAtMs.get(this.waiting[0]?.key);
    return changedAtMs === undefined || this.nowMs() - changedAtMs > KEY_DEBOUNCE_MS ? this.waiting.shift() : undefined;
  }
}
