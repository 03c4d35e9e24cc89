import type { Button, Point, Rect } from '../overlay/window.ts';
import type { DesktopPet } from '../pet/desktop-pet.ts';
import { OpenMenu } from './open-menu.ts';
import { type Entry, type MenuActions, mainPage } from './pages.ts';

/** The window cannot see a click elsewhere, so the menu closes once the pointer is this far from it and the pet. */
const LEAVE_PIXELS = 100;
/** Beyond twice its size, the menu would be no easier to read. */
const MAX_MENU_ZOOM = 2;

function isWithin({ x, y }: Point, rect: Rect, margin = 0): boolean {
  return (
    x >= rect.x - margin &&
    x < rect.x + rect.width + margin &&
    y >= rect.y - margin &&
    y < rect.y + rect.height + margin
  );
}

/** What the buttons do. A click opens the menu; a second one on the pet closes it with a pat. */
export class Clicks {
  menu?: OpenMenu;
  private pressedEntry?: Entry;

  constructor(
    private readonly pet: DesktopPet,
    private readonly actions: MenuActions,
  ) {}

  pressed(button: Button, at: Point): void {
    if (this.menu && isWithin(at, this.menu.bounds)) this.pressedEntry = this.menu.pointAt(at);
    else if (button === 'left') this.pet.press(at);
    else this.clickOnPet();
  }

  released(button: Button, at: Point): void {
    const entry = this.pressedEntry;
    this.pressedEntry = undefined;
    if (entry && entry === this.menu?.pointAt(at)) this.show(entry.choose());
    else if (button === 'left' && this.pet.release(at)) this.clickOnPet();
  }

  moved(pointer: Point): void {
    const { menu, pet } = this;
    if (!menu) return;
    const isNear = [menu.bounds, pet.placement.bounds].some((rect) => isWithin(pointer, rect, LEAVE_PIXELS));
    if (isNear && !pet.isDragged) menu.pointAt(pointer);
    else this.show(undefined);
  }

  private clickOnPet(): void {
    this.pet.touch(this.menu ? 'pet' : 'menu');
    this.show(this.menu ? undefined : mainPage(this.pet, this.actions));
  }

  private show(page: Entry[] | undefined): void {
    const { placement, settings } = this.pet;
    placement.holdStill();
    this.menu = page && new OpenMenu(page, placement.bounds, placement.area, Math.min(settings.size, MAX_MENU_ZOOM));
    this.pet.isAttending = page !== undefined;
  }
}
