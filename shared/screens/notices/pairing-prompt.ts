import { PAIRING_PATIENCE_MS } from '../../protocol/link.ts';
import { KEY_DIGITS, type PairingAnswer, type PairMessage } from '../../protocol/messages.ts';
import { Text } from '../../runtime/text.ts';
import { MAX_TYPED_BYTES } from '../../spec/chat.ts';
import type { Actions, Outcome } from '../actions.ts';
import type { Keyboard } from '../keyboard.ts';

/** A computer on USB asks to be paired, and the owner answers with a key. */
export class PairingPrompt {
  code = 0;
  private readonly key = new Text(KEY_DIGITS);
  private answer: PairingAnswer = 'waiting';
  /** The card has been up for long enough to take a key. */
  private isReady = false;
  private owesAnswer = false;
  /** It remembers a request for as long as the computer repeats it. */
  private rememberForMs = 0;

  get isOpen(): boolean {
    return this.rememberForMs > 0 && this.answer === 'waiting';
  }

  /** True if the request is a new one, and is now on the screen. */
  hear(request: PairMessage): boolean {
    const isNew = this.rememberForMs === 0 || request.code !== this.code || !request.key.equals(this.key);
    // The request on the screen cannot be swapped for another under the owner's finger.
    if (isNew && this.isOpen) return false;
    if (isNew) {
      this.code = request.code;
      this.key.set(request.key);
      this.answer = 'waiting';
      this.isReady = false;
    }
    this.rememberForMs = PAIRING_PATIENCE_MS;
    // The computer tells the owner to press a key as soon as it hears an answer, so that waits until one would count.
    this.owesAnswer = this.isReady;
    return isNew;
  }

  advance(elapsedMs: number, actions: Actions): void {
    if (this.owesAnswer) actions.push({ kind: 'answerPairing', id: this.code, pairing: this.answer });
    this.owesAnswer = false;
    if (this.rememberForMs > 0 && this.rememberForMs <= elapsedMs) this.key.set('');
    this.rememberForMs = Math.max(this.rememberForMs - elapsedMs, 0);
  }

  pollKeys(keyboard: Keyboard, isGuarded: boolean, actions: Actions): void {
    this.isReady = !isGuarded;
    if (isGuarded) return;
    if (keyboard.confirms('y')) actions.push({ kind: 'pair', text: new Text(MAX_TYPED_BYTES, this.key) });
    else if (keyboard.wentDown('n') || keyboard.wentDown('esc')) this.settle('no');
  }

  hearOutcome(outcome: Outcome): void {
    this.settle(outcome === 'done' ? 'yes' : 'unstored');
  }

  private settle(answer: PairingAnswer): void {
    this.answer = answer;
    this.owesAnswer = true;
  }
}
