import type { Act } from '../../shared/motion/act.ts';
import { showsSlot } from '../../shared/motion/animate.ts';
import { isSameLook, type Look } from '../../shared/pet/look.ts';
import type { Settings } from '../../shared/spec/settings.ts';
import type { Character } from '../characters/character.ts';
import type { PetWindow, Point } from '../overlay/window.ts';
import { paintCharacter } from '../picture/paint.ts';
import { boundsOf, compose, type Layer } from '../picture/rgba.ts';
import type { DesktopPet } from './desktop-pet.ts';

interface Shown {
  look: Look;
  act: Act;
  settings: Settings;
  character: Character;
  zoom: number;
  figure: Layer;
  /** Their places are measured from the pet. */
  extras: Layer[];
}

/** A rig is the device's own pixels, enlarged. Sprites have more detail than that, and are drawn at full size. */
function figureOf({ character, settings, placement, slot }: DesktopPet, look: Look): Layer {
  const spriteZoom = placement.zoom % settings.size === 0 ? placement.zoom / settings.size : 1;
  const zoom = character.kind === 'rig' ? placement.zoom : spriteZoom;
  const canvas = paintCharacter(character, look, placement.petSize / zoom, slot.act);
  return { canvas, zoom, alpha: Math.round((settings.opacity * 255) / 100), x: 0, y: 0 };
}

function isSameLayer(a: Layer, b: Layer): boolean {
  return a.canvas === b.canvas && a.x === b.x && a.y === b.y;
}

/** Keeps a window in step with the pet and what stands by it, and touches it only when something has changed. */
export class Stage {
  private shown?: Shown;
  private at?: Point;

  constructor(readonly window: PetWindow) {}

  show(pet: DesktopPet, extras: Layer[]): void {
    const { shown } = this;
    const { settings, character } = pet;
    const { zoom } = pet.placement;
    const look = pet.mind.look();
    const { act } = pet.slot;
    const isSameAct = shown?.act === act || !showsSlot(look.state);
    const isSameFigure =
      shown?.settings === settings &&
      shown.character === character &&
      shown.zoom === zoom &&
      isSameLook(look, shown.look) &&
      isSameAct;
    const figure = isSameFigure ? shown.figure : figureOf(pet, look);
    const { x, y } = pet.placement.bounds;
    const beside = extras.map((layer) => ({ ...layer, x: layer.x - x, y: layer.y - y }));
    const isSameBeside =
      beside.length === shown?.extras.length && beside.every((layer, index) => isSameLayer(layer, shown.extras[index]));
    this.shown = { look, act, settings, character, zoom, figure, extras: beside };

    const layers = [{ ...figure, x, y }, ...extras];
    const { x: left, y: top } = boundsOf(layers);
    const moved = left === this.at?.x && top === this.at.y ? undefined : { x: left, y: top };
    this.at = moved ?? this.at;
    if (!isSameFigure || !isSameBeside) this.window.show(compose(layers), moved);
    else if (moved) this.window.moveTo(moved);
  }
}
