/** No colour is 0, so 0 can mean that nothing was drawn. */
export const TRANSPARENT = 0;

/** RGB565 pixels, row by row from the top. The body that shows them owns the memory. */
export interface Canvas {
  pixels: Uint16Array;
  width: number;
  height: number;
}

/** Channels are 0 to 255. Pure black is nudged, to keep it apart from `TRANSPARENT`. */
export function rgb(red: number, green: number, blue: number): number {
  return Math.max(1, ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3));
}

export function plot(canvas: Canvas, x: number, y: number, colour: number): void {
  if (x >= 0 && x < canvas.width && y >= 0 && y < canvas.height) canvas.pixels[y * canvas.width + x] = colour;
}

export function fillBox(
  canvas: Canvas,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: number,
): void {
  const from = Math.max(left, 0);
  const to = Math.min(left + width, canvas.width);
  const bottom = Math.min(top + height, canvas.height);
  if (from >= to) return;
  for (let y = Math.max(top, 0); y < bottom; y++) {
    canvas.pixels.fill(colour, y * canvas.width + from, y * canvas.width + to);
  }
}
