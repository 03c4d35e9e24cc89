import { type Picture, wordsOf } from '../../base/picture/picture.ts';

const NUMBERS_IN_RECTANGLE = 4;

/** Follows the runs of visible pixels from picture to picture. Of a retouched one it reads only the touched rows. */
export class VisibleRuns {
  /** As they are shown, row by row, laid out as XRectangles: x, y, width, height. Only the first `count` hold. */
  rectangles = new Int16Array();
  count = 0;
  /** For each row, the columns where a run starts or has ended. */
  private readonly edges: number[][] = [];
  private zoom = 0;

  /** Says whether they have changed. */
  update(picture: Picture): boolean {
    const { width, height, zoom = 1, touched } = picture;
    const { edges } = this;
    const isNew = edges.length !== height || this.zoom !== zoom;
    const words = wordsOf(picture);
    let hasChanged = isNew;
    edges.length = height;
    this.zoom = zoom;
    for (let y = 0, next = 0; y < height; y++) {
      if (touched && !isNew) {
        while (next < touched.length && touched[next] < y * width) next++;
        if (next === touched.length || touched[next] >= (y + 1) * width) continue;
      }
      edges[y] ??= [];
      if (findEdges(edges[y], words, y * width, width)) hasChanged = true;
    }
    if (hasChanged) this.layOut();
    return hasChanged;
  }

  private layOut(): void {
    const { edges, zoom } = this;
    let at = 0;
    for (let y = 0; y < edges.length; y++) {
      const row = edges[y];
      for (let edge = 0; edge < row.length; edge += 2) {
        if (at === this.rectangles.length) this.grow();
        this.rectangles[at++] = row[edge] * zoom;
        this.rectangles[at++] = y * zoom;
        this.rectangles[at++] = (row[edge + 1] - row[edge]) * zoom;
        this.rectangles[at++] = zoom;
      }
    }
    this.count = at / NUMBERS_IN_RECTANGLE;
  }

  private grow(): void {
    const larger = new Int16Array(2 * this.rectangles.length + 256 * NUMBERS_IN_RECTANGLE);
    larger.set(this.rectangles);
    this.rectangles = larger;
  }
}

/** Rewrites one row's edges, and says whether they have changed. */
function findEdges(edges: number[], words: Int32Array, start: number, width: number): boolean {
  let count = 0;
  let hasChanged = false;
  let isInRun = false;
  for (let x = 0; x <= width; x++) {
    if ((x < width && words[start + x] >>> 24 !== 0) === isInRun) continue;
    isInRun = !isInRun;
    hasChanged ||= count === edges.length || edges[count] !== x;
    edges[count++] = x;
  }
  if (count === edges.length) return hasChanged;
  edges.length = count;
  return true;
}
