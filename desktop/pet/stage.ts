import { isSameLook, type Look } from '../../shared/pet/look.ts';
import { PET_SIZE } from '../../shared/spec/screen.ts';
import type { Settings } from '../../shared/spec/settings.ts';
import type { PetWindow, Point } from '../overlay/window.ts';
import { paintPet, toPicture } from '../picture/paint.ts';
import type { DesktopPet } from './desktop-pet.ts';

/** Keeps a window in step with the pet, and touches it only when something has changed. */
export class Stage {
  private shown?: { look: Look; settings: Settings };
  private at?: Point;

  constructor(readonly window: PetWindow) {}

  show(pet: DesktopPet): void {
    const at = { x: Math.round(pet.placement.topLeft.x), y: Math.round(pet.placement.topLeft.y) };
    if (at.x !== this.at?.x || at.y !== this.at.y) this.window.moveTo(at);
    this.at = at;

    const look = pet.look();
    const { settings } = pet;
    if (this.shown?.settings === settings && isSameLook(look, this.shown.look)) return;
    this.shown = { look, settings };
    this.window.show(toPicture(paintPet(pet.rig, look, PET_SIZE), settings.size, Math.round(settings.opacity * 2.55)));
  }
}
