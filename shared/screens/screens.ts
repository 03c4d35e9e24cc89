import type { Pet } from '../pet/pet.ts';
import { steer, touch } from '../pet/touch.ts';
import type { Mode } from '../protocol/beacon.ts';
import { EMPTY_CHECKSUM } from '../protocol/checksum.ts';
import { wrapMul } from '../runtime/integer.ts';
import type { Text } from '../runtime/text.ts';
import { copy } from '../runtime/value.ts';
import type { Key } from '../spec/keyboard.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';
import type { Font } from '../text/font.ts';
import { newGuard, passGuardTime, takesInput } from '../ui/guard.ts';
import { noteShown } from '../ui/read-progress.ts';
import type { Action, Actions, Outcome } from './actions.ts';
import { Chat } from './chat/chat.ts';
import { Home } from './home/home.ts';
import type { Keyboard } from './keyboard.ts';
import { MotionPanel } from './motions/motion-panel.ts';
import { Approval, NO_REQUEST } from './notices/approval.ts';
import { GrowthPage } from './notices/growth-page.ts';
import { PairingPrompt } from './notices/pairing-prompt.ts';
import { SessionList } from './notices/session-list.ts';
import { SETUP_PAGES } from './setup/pages.ts';
import { Setup } from './setup/setup.ts';
import type { View } from './view.ts';

export const FOCUSES = ['pairing', 'approval', 'setup', 'chat', 'motions', 'sessions', 'growth', 'home'] as const;
/** What fills the screen and has the keys. */
export type Focus = (typeof FOCUSES)[number];

function axisOf(keyboard: Keyboard, less: Key, more: Key): number {
  return (keyboard.isDown(more) ? 1 : 0) - (keyboard.isDown(less) ? 1 : 0);
}

function withNumber(id: number, value: number): number {
  return wrapMul(id ^ value, 0x01000193) & LARGEST_INTEGER;
}

/** Every screen of the device, and which of them gets a key. Keys go in, and actions come out. */
export class Screens {
  readonly pairing = new PairingPrompt();
  readonly approval = new Approval();
  readonly setup = new Setup();
  readonly chat = new Chat();
  readonly motions = new MotionPanel();
  readonly sessions = new SessionList();
  readonly growth = new GrowthPage();
  readonly home = new Home();
  /** The one guard for whatever is asked. It starts again whenever that is something else than before. */
  private guard = newGuard();
  private guarded = 0;
  private isDrawn = false;

  /** Of the screens that are open, the first in this order has it. */
  get focus(): Focus {
    if (this.pairing.isOpen) return 'pairing';
    if (this.approval.isOpen) return 'approval';
    if (this.setup.isOpen) return 'setup';
    if (this.chat.isOpen) return 'chat';
    if (this.motions.isOpen) return 'motions';
    if (this.sessions.isOpen) return 'sessions';
    if (this.growth.isOpen) return 'growth';
    return 'home';
  }

  get mode(): Mode {
    if (this.setup.isOpen) return 'SETUP';
    return this.chat.isOpen ? 'CHAT' : 'COMPANION';
  }

  get showsPet(): boolean {
    return this.focus === 'home' || this.focus === 'chat';
  }

  /** A question has come up that has yet to be on the display. */
  get awaitsFrame(): boolean {
    return this.guarded !== 0 && !this.isDrawn;
  }

  /** For a copy of the screen that may lag. Beside the question, it tells whether a card's end shows, and which rows do. */
  get shownQuestion(): number {
    let id = this.question;
    if (this.focus === 'approval') id = withNumber(id, this.approval.progress.scroll);
    if (this.focus === 'sessions') for (const { tag } of this.sessions.rows) id = withNumber(id ^ EMPTY_CHECKSUM, tag);
    return id;
  }

  /** In every tick. The firmware performs the actions in order, and tells `hearOutcome` of each. */
  poll(keyboard: Keyboard, view: View, font: Font, elapsedMs: number, actions: Actions): void {
    this.pairing.advance(elapsedMs, actions);
    this.home.advance(elapsedMs);
    if (view.isAsleep && !keyboard.anyDown) this.closeForSleep();
    this.followQuestion();
    passGuardTime(this.guard, elapsedMs);
    // Only now, so that the time taken to draw the question does not count as time on the screen.
    this.guard.isShown = this.isDrawn;
    const isGuarded = this.guarded !== 0 && !takesInput(this.guard);
    if (!this.pairing.isOpen && this.approval.pollBanner(keyboard, actions)) return;

    const { focus } = this;
    if (focus === 'pairing') this.pairing.pollKeys(keyboard, isGuarded, actions);
    if (focus === 'approval') this.approval.pollKeys(keyboard, isGuarded, actions);
    if (focus === 'setup') this.setup.pollKeys(keyboard, view, isGuarded, elapsedMs, actions);
    if (focus === 'chat') this.chat.pollKeys(keyboard, view, actions);
    if (focus === 'motions') this.pollMotions(keyboard, view, actions);
    if (focus === 'sessions') this.sessions.pollKeys(keyboard, isGuarded, actions);
    if (focus === 'growth') this.growth.pollKeys(keyboard, font, view.language);
    if (focus === 'home') this.pollHome(keyboard, view, actions);
  }

  hearOutcome(action: Action, outcome: Outcome): void {
    const { focus } = this;
    if (action.kind === 'pair') this.pairing.hearOutcome(outcome);
    if (focus === 'approval') this.approval.hearOutcome(action, outcome);
    if (focus === 'setup') this.setup.hearOutcome(action, outcome);
    this.chat.hearOutcome(action, outcome);
  }

  /** After the actions, since a pat has to find the pet still asleep, to save its joy for after the waking. */
  movePet(pet: Pet, keyboard: Keyboard): void {
    if (keyboard.anyDown) touch(pet);
    if (this.focus === 'home') steer(pet, axisOf(keyboard, 'left', 'right'), axisOf(keyboard, 'up', 'down'));
    else steer(pet, 0, 0);
  }

  /** A frame has gone to the display. */
  noteFrame(): void {
    this.followQuestion();
    this.isDrawn = true;
    this.chat.hasNews = false;
    if (this.focus === 'approval') noteShown(this.approval.progress);
  }

  /** A text comes whole before the next is announced, so only one screen expects any. True if it completes a request. */
  hearText(hex: Text<number>, font: Font): boolean {
    this.growth.hearText(hex);
    return this.approval.hearText(hex, font, this.setup.isTyping || this.chat.isOpen);
  }

  /** The connection has ended, or another has taken its place. */
  hangUp(): void {
    this.approval.hearCard(NO_REQUEST);
    this.sessions.clear();
    this.chat.hangUp();
    if (!this.growth.arrival.isComplete) this.growth.arrival.expect(0);
  }

  /** Sums up what a key would answer just now, and is 0 while nothing is asked. */
  private get question(): number {
    const { focus } = this;
    const id = withNumber(EMPTY_CHECKSUM, FOCUSES.indexOf(focus));
    if (focus === 'pairing') return withNumber(id, this.pairing.code);
    if (focus === 'approval') return withNumber(id, this.approval.request.id);
    // A list that its owner has just opened holds no surprise, until a row moves.
    if (focus === 'sessions' && this.sessions.moves > 0) return withNumber(id, this.sessions.moves);
    return focus === 'setup' && this.setup.asks ? withNumber(id, SETUP_PAGES.indexOf(this.setup.page)) : 0;
  }

  private followQuestion(): void {
    if (this.question === this.guarded) return;
    this.guarded = this.question;
    this.guard = newGuard();
    this.isDrawn = false;
  }

  private closeForSleep(): void {
    this.home.showsKeys = false;
    this.motions.isOpen = false;
    this.sessions.isOpen = false;
    this.growth.isOpen = false;
  }

  private pollMotions(keyboard: Keyboard, view: View, actions: Actions): void {
    const decision = this.motions.pollKeys(keyboard, view.motions);
    if (decision) actions.push({ kind: 'decide', decision: copy(decision) });
  }

  private pollHome(keyboard: Keyboard, view: View, actions: Actions): void {
    this.home.pollKeys(keyboard, actions);
    if (keyboard.wentDown('s')) this.setup.open();
    if (keyboard.wentDown('tab')) this.chat.isOpen = true;
    if (keyboard.wentDown('o')) this.motions.open('motionMenu', view.motions);
    if (keyboard.wentDown('c')) this.motions.open('character', view.motions);
    if (keyboard.wentDown('l')) this.sessions.open();
    if (keyboard.wentDown('g')) this.growth.open();
  }
}
