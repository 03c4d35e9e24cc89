import { type Canvas, TRANSPARENT } from '../../../shared/canvas/canvas.ts';
import { type Picture, wordsOf } from './picture.ts';
import { composeSmall, type Layer, rgbaWord } from './rgba.ts';

/** Makes one window's pictures. A frame mostly differs from the last by a few hundred pixels, so it repaints only those. */
export class Composer {
  private lone?: { layer: Layer; picture: Picture; words: Int32Array };

  /** The result shares its pixels with the one before, and holds until the next. */
  compose(layers: Layer[]): Picture {
    const [layer] = layers;
    const { lone } = this;
    if (layers.length === 1 && lone && hasSameForm(layer, lone.layer)) {
      const touched = repaint(lone.words, lone.layer.canvas, layer);
      lone.layer = layer;
      const { width, height, rgba, zoom } = lone.picture;
      return { width, height, rgba, zoom, touched };
    }
    const picture = composeSmall(layers);
    this.lone = layers.length === 1 ? { layer, picture, words: wordsOf(picture) } : undefined;
    return picture;
  }
}

function hasSameForm(a: Layer, b: Layer): boolean {
  const isSameSize = a.canvas.width === b.canvas.width && a.canvas.height === b.canvas.height;
  return isSameSize && a.zoom === b.zoom && a.alpha === b.alpha;
}

function repaint(words: Int32Array, { pixels: before }: Canvas, { canvas: { pixels }, alpha }: Layer): number[] {
  const touched: number[] = [];
  for (let index = 0; index < pixels.length; index++) {
    const colour = pixels[index];
    if (colour === before[index]) continue;
    words[index] = colour === TRANSPARENT ? 0 : rgbaWord(colour, alpha);
    touched.push(index);
  }
  return touched;
}
