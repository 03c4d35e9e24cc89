import { clamp } from '../../../shared/maths/fixed.ts';
import { wantsAttention } from '../../../shared/spec/notices.ts';
import { JUMP_PHRASES } from '../../../shared/ui/phrases/notice-phrases.ts';
import type { Point, Rect } from '../../base/picture/geometry.ts';
import { isWithin } from '../../base/picture/geometry.ts';
import { boundsOf, type Layer } from '../../base/picture/rgba.ts';
import { steadyNow } from '../../base/steady-clock.ts';
import { markedSessions } from '../../features/agents/sessions/marks.ts';
import { growthText } from '../../features/growth/growth-text.ts';
import type { Button } from '../../window/window.ts';
import type { DesktopPet } from '../desktop-pet.ts';
import type { Notices } from '../notices.ts';
import { roomBeside } from './card-room.ts';
import type { Panel } from './panel.ts';
import { RequestPanel } from './request-panel.ts';
import { RequestPanels } from './request-panels.ts';
import { type SessionActions, SessionsPanel } from './sessions-panel.ts';
import { Toast } from './toast.ts';
import { weatherLines } from './weather-text.ts';

const HOVER_MS = 600;
/** The pet holds still while the pointer is this near its panel, or the panel would run from a click. */
const NEAR_PIXELS = 60;
/** Ages count in seconds. */
const REDRAW_MS = 1000;

/**
 * Decides what stands by the desktop pet: a request; or else, while the pointer rests on the pet, its ledger and all
 * sessions; or else the banner of requests that were put off; or else just those sessions that want attention.
 */
export class Panels {
  layer?: Layer;
  /** It goes under `layer`, so that it can hide nothing of a card. */
  toastLayer?: Layer;
  private panel?: Panel;
  private toast?: Toast;
  private readonly requests: RequestPanels;
  private hoverMs = 0;
  private staleInMs = 0;
  private pressedOn?: { panel: Panel; button: Button; name?: string };

  constructor(
    private readonly pet: DesktopPet,
    private readonly notices: Notices,
    private readonly nowMs: () => number = steadyNow,
  ) {
    this.requests = new RequestPanels(notices, (key) => void this.jump(key));
    notices.sessions.on('change', () => this.spoil());
    notices.growth.on('change', () => this.spoil());
  }

  /** The card that is on the screen. */
  get card(): RequestPanel | undefined {
    return this.panel instanceof RequestPanel ? this.panel : undefined;
  }

  advance(elapsedMs: number, pointer?: Point): void {
    const { pet, bounds, panel } = this;
    const wasHovered = this.hoverMs >= HOVER_MS;
    const isOn = (rect: Rect | undefined, margin: number): boolean =>
      !!pointer && !!rect && isWithin(pointer, rect, margin);
    const rests = pet.isUnhandled && (isOn(pet.placement.bounds, 0) || (wasHovered && isOn(bounds, 0)));
    this.hoverMs = rests ? Math.min(this.hoverMs + elapsedMs, HOVER_MS) : 0;
    this.staleInMs -= elapsedMs;
    if (wasHovered !== this.hoverMs >= HOVER_MS) this.spoil();
    panel?.advance(elapsedMs);
    this.toast?.advance(elapsedMs);
    if (this.toast?.isOver) this.toast = undefined;
    pet.holdStill(panel instanceof RequestPanel || isOn(bounds, NEAR_PIXELS));
  }

  /** Brings `layer` up to date, just before it is shown. */
  refresh(): void {
    this.toastLayer = this.toast?.layerOn(this.pet.placement);
    this.panel = this.choose();
    const canvas = this.panel?.picture();
    if (!canvas) {
      this.layer = undefined;
      return;
    }
    const { bounds: pet, area, panelZoom: zoom } = this.pet.placement;
    if (this.card) {
      const [onScreen, onCard] = [roomBeside(this.pet.placement).anchor, this.card.anchor];
      this.layer = { canvas, zoom, alpha: 255, x: onScreen.x - onCard.x * zoom, y: onScreen.y - onCard.y * zoom };
      return;
    }
    const [width, height] = [canvas.width * zoom, canvas.height * zoom];
    const x = clamp(pet.x + ((pet.width - width) >> 1), area.x, area.x + area.width - width);
    const below = Math.min(pet.y + pet.height, area.y + area.height - height);
    const y = this.fitsAbove(canvas.height) ? pet.y - height : below;
    this.layer = { canvas, zoom, alpha: 255, x, y };
  }

  /** Says whether a panel has taken the press. Only the sessions take the right button. */
  pressed(at: Point, button: Button = 'left'): boolean {
    const { panel, bounds } = this;
    const isTaken = panel && bounds && isWithin(at, bounds) && (button === 'left' || panel instanceof SessionsPanel);
    this.pressedOn = isTaken ? { panel, button, name: this.actionAt(at, button)?.name } : undefined;
    return this.pressedOn !== undefined;
  }

  released(at: Point, button: Button = 'left'): void {
    const { pressedOn, panel } = this;
    const action = button === pressedOn?.button ? this.actionAt(at, button) : undefined;
    this.pressedOn = undefined;
    // A press on one request says nothing of the next.
    const isSamePanel = pressedOn?.panel === panel || !(panel instanceof RequestPanel);
    if (action && action.name === pressedOn?.name && isSamePanel) action.act();
  }

  scrolled(lines: number, at: Point): void {
    const { bounds } = this;
    if (bounds && isWithin(at, bounds)) this.card?.scroll(lines);
  }

  cancelled(): void {
    this.pressedOn = undefined;
  }

  private async jump(key: string): Promise<void> {
    this.toast = undefined;
    const failure = await this.notices.terminals.jump(key);
    if (failure) this.toast = new Toast(JUMP_PHRASES[failure.fault][this.pet.settings.language]);
  }

  private get bounds(): Rect | undefined {
    return this.layer && boundsOf([this.layer]);
  }

  private fitsAbove(height: number): boolean {
    const { bounds, area, panelZoom } = this.pet.placement;
    return bounds.y - height * panelZoom >= area.y;
  }

  private actionAt({ x, y }: Point, button: Button): ReturnType<Panel['actionAt']> {
    const { layer } = this;
    return layer && this.panel?.actionAt({ x: (x - layer.x) / layer.zoom, y: (y - layer.y) / layer.zoom }, button);
  }

  private spoil(): void {
    this.staleInMs = 0;
  }

  private choose(): Panel | undefined {
    const { panel, notices } = this;
    const { language, doNotDisturb } = this.pet.settings;
    const card = notices.approvals.length > 0 && this.requests.card(roomBeside(this.pet.placement).room, panel);
    const request = card || (this.hoverMs < HOVER_MS && this.requests.banner(panel));
    if (request) {
      this.spoil();
      return request;
    }
    if (this.staleInMs > 0) return panel;

    this.staleInMs = REDRAW_MS;
    const growth =
      this.hoverMs >= HOVER_MS
        ? [growthText(notices.growth.ledger, language), ...weatherLines(this.pet)].join('\n')
        : undefined;
    const sessions = markedSessions(notices.sessions).filter(
      ({ mark }) => growth || (wantsAttention(mark) && !doNotDisturb),
    );
    if (!growth && sessions.length === 0) return undefined;
    const view = {
      sessions,
      growth,
      language,
      nowMs: this.nowMs(),
      height: roomBeside(this.pet.placement).room.height,
    };
    const last = panel instanceof SessionsPanel ? panel : undefined;
    const actions: SessionActions = {
      jump: (key) => void this.jump(key),
      dismiss: (key) => notices.sessions.dismiss(key),
    };
    return new SessionsPanel(view, actions, last);
  }
}
