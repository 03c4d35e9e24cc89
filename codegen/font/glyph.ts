import type { Glyph as Outline } from 'fontkit';
import { BASELINE_ROW, GLYPH_COLUMNS, GLYPH_ROWS } from '../../shared/text/font.ts';

/** One bit for each pixel of a column, with the top row lowest. */
export interface Glyph {
  width: number;
  columns: number[];
}

export function blankGlyph(width: number): Glyph {
  return { width, columns: Array(GLYPH_COLUMNS).fill(0) };
}

/** Sets the `#` of each row. What falls outside the glyph is dropped. */
export function paintRows(glyph: Glyph, rows: string[], left: number, top: number): void {
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries()) {
      const isInside = left + x >= 0 && left + x < GLYPH_COLUMNS && top + y >= 0 && top + y < GLYPH_ROWS;
      if (sign === '#' && isInside) glyph.columns[left + x] |= 1 << (top + y);
    }
  }
}

/** The outlines run along pixel edges and never overlap, so each level edge flips all that lies below it. */
export function rasterise(outline: Outline, unitsPerPixel: number): Glyph {
  const glyph = blankGlyph(Math.round(outline.advanceWidth / unitsPerPixel));
  let start = [0, 0];
  let pen = start;
  for (const { command, args } of outline.path.commands) {
    const to = command === 'closePath' ? start : args.map((units) => Math.round(units / unitsPerPixel));
    if (command === 'moveTo') start = to;
    else {
      const below = (2 ** GLYPH_ROWS - 1) & (-1 << Math.max(BASELINE_ROW - pen[1], 0));
      for (let x = Math.min(pen[0], to[0]); x < Math.max(pen[0], to[0]); x++) glyph.columns[x] ^= below;
    }
    pen = to;
  }
  return glyph;
}
