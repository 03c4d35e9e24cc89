import { addToChecksum, EMPTY_CHECKSUM } from '../../protocol/checksum.ts';
import { type AnswerMessage, type CardMessage, NO_REQUEST } from '../../protocol/notice-messages.ts';
import type { Text } from '../../runtime/text.ts';
import { copy } from '../../runtime/value.ts';
import { KEYS } from '../../spec/keyboard.ts';
import { type Answer, MAX_CARD_BYTES, NO_CARD, NO_SESSION, type RequestKind } from '../../spec/notices.ts';
import type { Font } from '../../text/font.ts';
import { cardOf, furthestScroll } from '../../ui/card.ts';
import type { LinePurpose } from '../../ui/phrases/line-phrases.ts';
import { mayAnswer, newReadProgress, scrollBy } from '../../ui/read-progress.ts';
import type { Action, Actions, Outcome } from '../actions.ts';
import type { Keyboard } from '../keyboard.ts';
import { BELOW_BAR } from '../layout.ts';
import { Arrival, linesAskedFor } from './card-text.ts';
import type { Addressee, TypedLine } from './typed-line.ts';

const PURPOSE_FOR: Record<RequestKind, LinePurpose> = { permission: 'reason', question: 'ownAnswer', plan: 'feedback' };

/** An agent's request for an answer. It is a card, or a banner while the owner types or has put it off. */
export class Approval {
  request = copy(NO_REQUEST);
  progress = newReadProgress(0);
  /** A bit for each option that is ticked. They outlast a lost connection. */
  chosen = 0;
  private chosenFor = NO_CARD;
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

  holds(id: number): boolean {
    return this.isPending && this.request.id === id;
  }

  hearCard(card: CardMessage): void {
    // Only the length of the queue can change under a request. Its text and its terms cannot.
    if (card.id !== NO_CARD && card.id === this.request.id) {
      this.request.others = card.others;
      this.request.offersNext = card.offersNext;
      return;
    }
    this.request = copy(card);
    this.arrival.expect(card.bytes);
    if (card.id === NO_CARD || card.id === this.chosenFor) return;
    this.chosen = 0;
    this.chosenFor = card.id;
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

  pollKeys(keyboard: Keyboard, isGuarded: boolean, line: TypedLine, actions: Actions): void {
    if (!keyboard.isGenuine) return;
    scrollBy(this.progress, linesAskedFor(keyboard, BELOW_BAR));
    const { id, kind, session, offersTyping, offersStop, offersNext } = this.request;
    if (keyboard.wentDown('tab') && offersNext) actions.push({ kind: 'next', id });
    if (isGuarded) return;
    if (keyboard.confirms('r') && offersTyping) this.beginTyping(line);
    else if (keyboard.confirms('x') && offersStop) this.answer('deny', actions, true);
    else if (keyboard.wentDown('j') && session !== NO_SESSION) actions.push({ kind: 'jump', id: session });
    else if (keyboard.wentDown('esc')) this.putOff(true, actions);
    else if (kind === 'question') this.pollOptions(keyboard, actions);
    else if (keyboard.confirms('n')) this.answer('deny', actions);
    else if (keyboard.confirms('y') && this.offers('allow')) this.answer('allow', actions);
    else if (keyboard.confirms('a') && this.offers('always')) this.answer('always', actions);
  }

  hearOutcome(action: Action, outcome: Outcome): void {
    if (action.kind === 'answer' && outcome === 'done') this.arrival.expect(0);
  }

  private offers(answer: Answer): boolean {
    return mayAnswer(answer, this.progress, this.request.offersRule);
  }

  private get checksum(): number {
    return addToChecksum(EMPTY_CHECKSUM, this.text);
  }

  /** Like a yes, a choice counts only once every option has been on the screen. */
  private pollOptions(keyboard: Keyboard, actions: Actions): void {
    if (!this.offers('allow')) return;
    const { optionCount, isMultiple } = this.request;
    let pressed = 0;
    for (let index = 0; index < optionCount; index++) {
      if (keyboard.confirms(KEYS[KEYS.indexOf('1') + index])) pressed = 1 << index;
    }
    this.chosen = isMultiple ? this.chosen ^ pressed : pressed;
    if (this.chosen !== 0 && (!isMultiple || keyboard.confirms('enter'))) this.answer('allow', actions);
  }

  private beginTyping(line: TypedLine): void {
    const { id, kind, isMultiple } = this.request;
    const chosen = isMultiple ? this.chosen : 0;
    const to: Addressee = { request: id, checksum: this.checksum, chosen, session: NO_SESSION };
    line.open(PURPOSE_FOR[kind], to, this.text);
  }

  private answer(answer: Answer, actions: Actions, stops = false): void {
    const message: AnswerMessage = { id: this.request.id, answer, checksum: this.checksum, stops, chosen: this.chosen };
    actions.push({ kind: 'answer', answer: copy(message) });
  }

  private putOff(isPutOff: boolean, actions: Actions): void {
    this.isPutOff = isPutOff;
    actions.push({ kind: 'later', isPutOff });
  }
}
