import { type Canvas, TRANSPARENT } from '../../../shared/canvas/canvas.ts';
import type { Point, Rect } from './geometry.ts';
import type { Picture } from './picture.ts';

export function newCanvas(width: number, height: number): Canvas {
  return { pixels: new Uint16Array(width * height), width, height };
}

/** A canvas, with its place, how many times it is enlarged, and how solid it is from 0 to 255. */
export interface Layer extends Point {
  canvas: Canvas;
  zoom: number;
  alpha: number;
}

/** Little-endian, as every system that Node runs a desktop on is. Top bits repeat below, so white stays white. */
export function rgbaWord(colour: number, alpha: number): number {
  const red = ((colour >> 8) & 0xf8) | (colour >> 13);
  const green = ((colour >> 3) & 0xfc) | ((colour >> 9) & 0x03);
  const blue = ((colour << 3) & 0xf8) | ((colour >> 2) & 0x07);
  return (alpha << 24) | (blue << 16) | (green << 8) | red;
}

export function boundsOf(layers: Layer[]): Rect {
  let { x, y, x: right, y: bottom } = layers[0];
  for (const layer of layers) {
    x = Math.min(x, layer.x);
    y = Math.min(y, layer.y);
    right = Math.max(right, layer.x + layer.canvas.width * layer.zoom);
    bottom = Math.max(bottom, layer.y + layer.canvas.height * layer.zoom);
  }
  return { x, y, width: right - x, height: bottom - y };
}

/** One picture that just holds all the layers. Later ones lie on top. */
export function compose(layers: Layer[]): Picture {
  const { x: left, y: top, width, height } = boundsOf(layers);
  const words = new Int32Array(width * height);
  for (const { canvas, zoom, alpha, x, y } of layers) {
    for (let row = 0; row < canvas.height * zoom; row++) {
      const from = Math.floor(row / zoom) * canvas.width;
      let to = (y - top + row) * width + x - left;
      for (let column = 0; column < canvas.width; column++, to += zoom) {
        const colour = canvas.pixels[from + column];
        if (colour === TRANSPARENT) continue;
        const word = rgbaWord(colour, alpha);
        for (let step = 0; step < zoom; step++) words[to + step] = word;
      }
    }
  }
  return { width, height, rgba: new Uint8Array(words.buffer) };
}

/** The same for a window, which is left to do the enlarging if all the layers lie on one grid of pixels. */
export function composeSmall(layers: Layer[]): Picture {
  const [{ zoom, x: left, y: top }] = layers;
  const small = layers.map((layer) => ({
    ...layer,
    zoom: layer.zoom / zoom,
    x: (layer.x - left) / zoom,
    y: (layer.y - top) / zoom,
  }));
  const isOnGrid = small.every((layer) => [layer.zoom, layer.x, layer.y].every(Number.isInteger));
  return isOnGrid ? { ...compose(small), zoom } : compose(layers);
}

export function toPicture(canvas: Canvas, zoom = 1): Picture {
  return compose([{ canvas, zoom, alpha: 255, x: 0, y: 0 }]);
}
