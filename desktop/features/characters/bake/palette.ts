// Median cut, on colours that are already RGB565. Art with 255 colours or fewer keeps them exactly.
import { type Canvas, rgb, TRANSPARENT } from '../../../../shared/canvas/canvas.ts';

const MOST_COLOURS = 255;
const EVERY_COLOUR = 1 << 16;

const CHANNELS = [
  (colour: number): number => (colour >> 11) << 3,
  (colour: number): number => ((colour >> 5) & 0x3f) << 2,
  (colour: number): number => (colour & 0x1f) << 3,
];

/** Colours that will share one entry. */
interface Cluster {
  colours: number[];
  means: number[];
  /** The channel in which they differ most, and by how much: their squared error, over all pixels. */
  widest: number;
  error: number;
}

export interface Palette {
  /** Entry 0 is transparent. */
  colours: number[];
  /** For each RGB565 colour of the art, its entry. */
  entryOf: Uint8Array;
}

function clusterOf(colours: number[], counts: Uint32Array): Cluster {
  const overPixels = (value: (colour: number) => number): number =>
    colours.reduce((sum, colour) => sum + counts[colour] * value(colour), 0);
  const pixels = overPixels(() => 1);
  const means = CHANNELS.map((channel) => overPixels(channel) / pixels);
  const errors = CHANNELS.map((channel, index) => overPixels((colour) => (channel(colour) - means[index]) ** 2));
  const error = Math.max(...errors);
  return { colours, means, widest: errors.indexOf(error), error };
}

export function paletteFor(canvases: Canvas[]): Palette {
  const counts = new Uint32Array(EVERY_COLOUR);
  const used: number[] = [];
  for (const { pixels } of canvases) {
    for (const colour of pixels) if (counts[colour]++ === 0 && colour !== TRANSPARENT) used.push(colour);
  }

  const clusters = used.length > 0 ? [clusterOf(used, counts)] : [];
  while (clusters.length < Math.min(used.length, MOST_COLOURS)) {
    const worst = clusters.reduce((a, b) => (b.error > a.error ? b : a));
    const isLow = (colour: number): boolean => CHANNELS[worst.widest](colour) < worst.means[worst.widest];
    const halves = [worst.colours.filter(isLow), worst.colours.filter((colour) => !isLow(colour))];
    clusters.splice(clusters.indexOf(worst), 1, ...halves.map((half) => clusterOf(half, counts)));
  }

  const entryOf = new Uint8Array(EVERY_COLOUR);
  for (const [index, { colours }] of clusters.entries()) for (const colour of colours) entryOf[colour] = index + 1;
  // `rgb` rounds down, so half a step is added.
  const colours = clusters.map(({ means: [red, green, blue] }) => rgb(red + 4, green + 2, blue + 4));
  return { colours: [TRANSPARENT, ...colours], entryOf };
}
