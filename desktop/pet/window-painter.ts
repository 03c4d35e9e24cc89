import { Composer } from '../base/picture/composer.ts';
import type { Point } from '../base/picture/geometry.ts';
import { boundsOf, type Layer } from '../base/picture/rgba.ts';
import type { PetWindow } from '../window/window.ts';
import type { DesktopPet } from './desktop-pet.ts';
import { FrameCache } from './frame-cache.ts';

/** Keeps a window in step with the pet and what stands by it, and touches it only when something has changed. */
export class WindowPainter {
  private readonly composer = new Composer();
  private frames?: FrameCache;
  private shown: Layer[] = [];
  private at?: Point;

  constructor(readonly window: PetWindow) {}

  show(pet: DesktopPet, extras: Layer[]): void {
    const layers = [this.layerOf(pet), ...extras];
    const { x, y } = boundsOf(layers);
    const moved = x === this.at?.x && y === this.at.y ? undefined : { x, y };
    if (!looksTheSame(layers, this.shown)) this.window.show(this.composer.compose(layers), moved);
    else if (moved) this.window.moveTo(moved);
    this.shown = layers;
    this.at = moved ?? this.at;
  }

  /** A rig is the device's own pixels, enlarged. Sprites have more detail than that, and are drawn at full size. */
  private layerOf({ character, settings, placement, source, slot }: DesktopPet): Layer {
    const spriteZoom = placement.zoom % settings.size === 0 ? placement.zoom / settings.size : 1;
    const zoom = character.kind === 'rig' ? placement.zoom : spriteZoom;
    const { x, y, width } = placement.bounds;
    if (this.frames?.character !== character || this.frames.size !== width / zoom)
      this.frames = new FrameCache(character, width / zoom);
    const canvas = this.frames.canvasFor(source.look(), slot.act);
    return { canvas, zoom, alpha: Math.round((settings.opacity * 255) / 100), x, y };
  }
}

/** Wherever on the screen the two are. */
function looksTheSame(a: Layer[], b: Layer[]): boolean {
  const isSame = ({ canvas, zoom, alpha, x, y }: Layer, index: number): boolean => {
    const other = b[index];
    const isInPlace = x - a[0].x === other.x - b[0].x && y - a[0].y === other.y - b[0].y;
    return canvas === other.canvas && zoom === other.zoom && alpha === other.alpha && isInPlace;
  };
  return a.length === b.length && a.every(isSame);
}
