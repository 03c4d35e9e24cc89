import { isDeepStrictEqual } from 'node:util';
import { type Canvas, fillBox } from '../../../shared/canvas/canvas.ts';
import { clamp } from '../../../shared/maths/fixed.ts';
import type { Answer } from '../../../shared/spec/notices.ts';
import { drawLabel } from '../../../shared/text/draw-text.ts';
import { LINE_HEIGHT } from '../../../shared/text/font.ts';
import { NO_OPTION } from '../../../shared/text/rows.ts';
import {
  BAND_HEIGHT,
  bodyLineBox,
  bodyLines,
  bodyWidth,
  CARD_PADDING,
  drawCardText,
  optionOnLine,
} from '../../../shared/ui/card.ts';
import { newGuard, passGuardTime, takesInput } from '../../../shared/ui/guard.ts';
import { drawPanel, FAINT_COLOUR, PAPER_COLOUR, QUIET_COLOUR } from '../../../shared/ui/panel.ts';
import { NOTICE_PHRASES } from '../../../shared/ui/phrases/notice-phrases.ts';
import { mayAnswer, newReadProgress, noteShown, scrollBy } from '../../../shared/ui/read-progress.ts';
import type { Point } from '../../base/picture/geometry.ts';
import { newCanvas } from '../../base/picture/rgba.ts';
import { widthOf } from '../../features/agents/approvals/paragraph.ts';
import type { Reply } from '../../features/agents/approvals/question.ts';
import type { Request } from '../../features/agents/approvals/queue.ts';
import { FONT } from '../../generated/font.ts';
import { countBehindCard, type Notices } from '../notices.ts';
import {
  BUTTON_WORDS,
  boxOfSlot,
  type CardButton,
  drawButton,
  SLOTS,
  type Slot,
  slotOfOption,
  trayHeightFor,
} from './card-buttons.ts';
import { type CardLayout, JUMP_SIGN, layOutCard } from './card-layout.ts';
import type { CardRoom } from './card-room.ts';
import { isInBox, type Panel } from './panel.ts';

/** What a card can do beside answering. */
export interface CardActions {
  jump(key: string): void;
  putOff(): void;
  showNext(): void;
}

/** The desktop's card for one request, with its buttons next to the pet. */
export class RequestPanel implements Panel {
  private layout: CardLayout;
  private readonly progress = newReadProgress(0);
  private guard = newGuard();
  /** A bit for each option. */
  private chosen = 0;
  /** A touchpad turns the wheel by parts of a line. */
  private unscrolled = 0;
  private drawn?: { look: string; canvas: Canvas };

  constructor(
    readonly request: Request,
    private readonly notices: Notices,
    private readonly actions: CardActions,
    private room: CardRoom,
  ) {
    this.layout = this.layOut();
  }

  /** Where the room's anchor is on the card. */
  get anchor(): Point {
    return { x: this.layout.tray.left, y: this.room.hangs ? 0 : this.layout.height };
  }

  /** For when the pet has been moved, or its monitor has changed. */
  fitInto(room: CardRoom): void {
    if (isDeepStrictEqual(room, this.room)) return;
    const { card, width } = this.layout;
    this.room = room;
    this.layout = this.layOut();
    const wrapsAlike = width === this.layout.width && isDeepStrictEqual(card.body, this.layout.card.body);
    scrollBy(this.progress, wrapsAlike ? 0 : -this.progress.scroll);
    this.drawn = undefined;
    this.guardAgain();
  }

  /** For when it comes back into view. What has been read and chosen stays so. */
  guardAgain(): void {
    this.guard = newGuard();
  }

  advance(elapsedMs: number): void {
    passGuardTime(this.guard, elapsedMs);
  }

  /** Never by more than a page, so that no line goes by unseen. */
  scroll(lines: number): void {
    if (!takesInput(this.guard)) return;
    const page = bodyLines(this.layout.box);
    const wanted = this.unscrolled + lines;
    this.unscrolled = wanted % 1;
    scrollBy(this.progress, clamp(Math.trunc(wanted), -page, page));
  }

  /** Asking for it counts as showing it. */
  picture(): Canvas {
    this.guard.isShown = true;
    noteShown(this.progress);
    const buttons = this.buttons();
    const look = [this.progress.scroll, this.chosen, ...buttons.map(({ name, isReady }) => `${name}${isReady}`)].join();
    if (look !== this.drawn?.look) this.drawn = { look, canvas: this.draw(buttons) };
    return this.drawn.canvas;
  }

  actionAt(at: Point): ReturnType<Panel['actionAt']> {
    const button = this.buttons().find(({ box }) => isInBox(at, box));
    if (button) return button.isReady ? button : undefined;
    if (!takesInput(this.guard)) return undefined;
    const { box, card } = this.layout;
    if (isInBox(at, { ...box, height: BAND_HEIGHT + 1 })) return { name: 'title', act: () => this.jump() };
    const line = Math.floor((at.y - bodyLineBox(box, 0).top) / LINE_HEIGHT);
    const isOnText = line >= 0 && line < bodyLines(box) && at.x >= 0 && at.x < box.width;
    const option = isOnText ? optionOnLine(FONT, card, box, this.progress.scroll + line) : NO_OPTION;
    // An option's line is elsewhere on each card, so a click on it sends nothing.
    return option === NO_OPTION ? undefined : { name: `option ${option}`, act: () => this.toggle(option) };
  }

  buttons(): CardButton[] {
    const isQuestion = this.request.kind === 'question';
    return [...(isQuestion ? this.choosingButtons() : this.answeringButtons()), ...this.otherButtons()];
  }

  private layOut(): CardLayout {
    const { content, optionCount } = this.request;
    const layout = layOutCard(content, this.room, trayHeightFor(optionCount > 0 ? 3 : 2));
    this.progress.furthest = layout.furthest;
    return layout;
  }

  private button(name: string, slot: Slot, tone: CardButton['tone'], isReady: boolean, act: () => void): CardButton {
    const box = boxOfSlot(slot, this.layout.tray, this.room.hangs);
    return { name, box, tone, isReady: isReady && takesInput(this.guard), act };
  }

  private answeringButtons(): CardButton[] {
    const { kind, offersRule, content } = this.request;
    const { allow, always } =
      kind === 'plan' ? { allow: BUTTON_WORDS.approve, always: BUTTON_WORDS.autoEdit } : NOTICE_PHRASES;
    const names = { allow, always, deny: NOTICE_PHRASES.deny };
    const answers: Answer[] = offersRule ? ['allow', 'deny', 'always'] : ['allow', 'deny'];
    return answers.map((answer) => {
      const isReady = mayAnswer(answer, this.progress, offersRule);
      const tone = answer === 'deny' ? 'no' : 'yes';
      return this.button(names[answer][content.language], SLOTS[answer], tone, isReady, () => this.reply({ answer }));
    });
  }

  private choosingButtons(): CardButton[] {
    const { optionCount, isMultiple, content } = this.request;
    const { hasSeenEnd } = this.progress;
    const options = [...Array(optionCount).keys()];
    const chosen = options.filter((option) => this.chosen & (1 << option));
    const choose = (these: number[]) => (): void => this.reply({ answer: 'choose', chosen: these });
    const digits = options.map((option) => {
      const [name, slot] = [`${option + 1}`, slotOfOption(option)];
      if (!isMultiple) return this.button(name, slot, 'yes', hasSeenEnd, choose([option]));
      return this.button(name, slot, chosen.includes(option) ? 'yes' : 'plain', true, () => this.toggle(option));
    });
    const send = this.button(
      BUTTON_WORDS.send[content.language],
      SLOTS.send,
      'yes',
      hasSeenEnd && chosen.length > 0,
      choose(chosen),
    );
    return isMultiple || chosen.length > 0 ? [...digits, send] : digits;
  }

  private otherButtons(): CardButton[] {
    const { request, notices, actions, progress } = this;
    const say = (word: keyof typeof BUTTON_WORDS): string => BUTTON_WORDS[word][request.content.language];
    const behind = countBehindCard(notices);
    const page = bodyLines(this.layout.box);
    const toTerminal = (): void => {
      notices.approvals.handBack(request);
      this.jump();
    };
    const stop = this.button(say('stop'), SLOTS.stop, 'stop', true, () => this.reply({ answer: 'deny', stops: true }));
    const next = this.button(`+${behind}`, SLOTS.next, 'plain', notices.approvals.length > 1, actions.showNext);
    const downTone = progress.hasSeenEnd ? 'plain' : 'urgent';
    const paging = [
      this.button('↑', SLOTS.up, 'plain', progress.scroll > 0, () => this.scroll(-page)),
      this.button(say('more'), SLOTS.down, downTone, progress.scroll < progress.furthest, () => this.scroll(page)),
    ];
    return [
      ...(request.offersStop ? [stop] : []),
      this.button(say('terminal'), SLOTS.terminal, 'plain', true, toTerminal),
      this.button(say('later'), SLOTS.later, 'plain', true, actions.putOff),
      ...(behind > 0 ? [next] : []),
      ...(progress.furthest > 0 ? paging : []),
    ];
  }

  private reply(reply: Reply): void {
    this.notices.approvals.answer(this.request, reply);
  }

  private toggle(option: number): void {
    const kept = this.request.isMultiple ? this.chosen : this.chosen & (1 << option);
    this.chosen = kept ^ (1 << option);
  }

  private jump(): void {
    const { sessionKey } = this.request;
    if (sessionKey) this.actions.jump(sessionKey);
  }

  private draw(buttons: CardButton[]): Canvas {
    const { card, width, height, box, tray } = this.layout;
    const { kind, sessionKey, content } = this.request;
    const canvas = newCanvas(width, height);
    drawPanel(canvas, { left: 0, top: 0, width, height });
    drawCardText(canvas, FONT, { ...card, chosen: this.chosen }, box, this.progress.scroll);
    if (sessionKey && widthOf(content.title + JUMP_SIGN) <= bodyWidth(box)) {
      const left = width - CARD_PADDING - widthOf(JUMP_SIGN);
      drawLabel(canvas, FONT, Buffer.from(JUMP_SIGN), { left, top: box.top + 2, width, colour: PAPER_COLOUR });
    }
    if (!this.room.hangs) fillBox(canvas, 1, tray.top, width - 2, 1, FAINT_COLOUR);
    if (kind === 'question') {
      const pen = { ...boxOfSlot(SLOTS.hint, tray, this.room.hangs), colour: QUIET_COLOUR };
      const hint = `${this.room.hangs ? '↑' : '↓'} ${BUTTON_WORDS.toType[content.language]}`;
      drawLabel(canvas, FONT, Buffer.from(hint), pen);
    }
    for (const button of buttons) drawButton(canvas, button);
    return canvas;
  }
}
