import { addToChecksum, EMPTY_CHECKSUM } from '../../protocol/checksum.ts';
import type { CardMessage } from '../../protocol/notice-messages.ts';
import type { Text } from '../../runtime/text.ts';
import { copy } from '../../runtime/value.ts';
import { type Answer, MAX_CARD_BYTES, NO_CARD } from '../../spec/notices.ts';
import type { Font } from '../../text/font.ts';
import { cardOf, furthestScroll } from '../../ui/card.ts';
import { mayAnswer, newReadProgress, scrollBy } from '../../ui/read-progress.ts';
import type { Action, Actions, Outcome } from '../actions.ts';
import type { Keyboard } from '../keyboard.ts';
import { BELOW_BAR } from '../layout.ts';
import { Arrival, linesAskedFor } from './card-text.ts';

export const NO_REQUEST: CardMessage = {
  id: NO_CARD,
  bytes: 0,
  isWhole: false,
  offersRule: false,
  others: 0,
  isPutOff: false,
};

/** An agent's request for a yes. It is a card, or a banner while the owner types or has put it off. */
export class Approval {
  request = copy(NO_REQUEST);
  progress = newReadProgress(0);
  private readonly bytes = new Uint8Array(MAX_CARD_BYTES);
  private readonly arrival = new Arrival();
  private isPutOff = false;

  get isPending(): boolean {
    return this.arrival.isComplete;
  }

  get isOpen(): boolean {
    return this.isPending && !this.isPutOff;
  }

  get text(): Readonly<Uint8Array> {
    return this.bytes.subarray(0, this.arrival.length);
  }

  hearCard(card: CardMessage): void {
    // Only the length of the queue can change under a request. Its text and its terms cannot.
    if (card.id !== NO_CARD && card.id === this.request.id) {
      this.request.others = card.others;
      return;
    }
    this.request = copy(card);
    this.arrival.expect(card.bytes);
  }

  /** True if the request is now all there. */
  hearText(hex: Text<number>, font: Font, isTyping: boolean): boolean {
    if (!this.arrival.add(hex, this.bytes)) return false;
    this.progress = newReadProgress(furthestScroll(font, cardOf(this.text, ''), BELOW_BAR), this.request.isWhole);
    this.isPutOff = this.request.isPutOff || isTyping;
    return true;
  }

  /** While it is a banner. True if it has taken this tick's key, to open. */
  pollBanner(keyboard: Keyboard, actions: Actions): boolean {
    const opens = this.isPending && this.isPutOff && keyboard.isDown('fn') && keyboard.confirms('enter');
    if (opens) this.putOff(false, actions);
    return opens;
  }

  pollKeys(keyboard: Keyboard, isGuarded: boolean, actions: Actions): void {
    if (!keyboard.isGenuine) return;
    scrollBy(this.progress, linesAskedFor(keyboard));
    if (isGuarded) return;
    if (keyboard.confirms('n')) this.answer('deny', actions);
    else if (keyboard.confirms('y') && this.offers('allow')) this.answer('allow', actions);
    else if (keyboard.confirms('a') && this.offers('always')) this.answer('always', actions);
    else if (keyboard.wentDown('esc')) this.putOff(true, actions);
  }

  hearOutcome(action: Action, outcome: Outcome): void {
    if (action.kind === 'answer' && outcome === 'done') this.arrival.expect(0);
  }

  private offers(answer: Answer): boolean {
    return mayAnswer(answer, this.progress, this.request.offersRule);
  }

  private answer(answer: Answer, actions: Actions): void {
    const checksum = addToChecksum(EMPTY_CHECKSUM, this.text);
    actions.push({ kind: 'answer', answer: { id: this.request.id, answer, checksum } });
  }

  private putOff(isPutOff: boolean, actions: Actions): void {
    this.isPutOff = isPutOff;
    actions.push({ kind: 'later', isPutOff });
  }
}
