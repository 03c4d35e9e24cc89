// Lays text out within a width: a group stays on one line if it fits, and otherwise breaks at each of its own gaps.

export type Doc =
  | string
  | Doc[]
  /** What it is on one line. Nothing means that it always breaks. */
  | { gap: string | undefined }
  | { indent: Doc; by: number }
  | { group: Doc };

const WIDTH = 120;

export const NEW_LINE: Doc = { gap: undefined };
export const SPACE_OR_LINE: Doc = { gap: ' ' };
export const MAYBE_LINE: Doc = { gap: '' };

export const group = (...parts: Doc[]): Doc => ({ group: parts });
export const indent = (by: number, ...parts: Doc[]): Doc => ({ indent: parts, by });
export const join = (separator: Doc, parts: Doc[]): Doc =>
  parts.flatMap((part, index) => (index > 0 ? [separator, part] : [part]));

/** Braces with each item on a line of its own. */
export function braces(lines: Doc[]): Doc {
  return ['{', indent(2, ...lines.map((line) => [NEW_LINE, line])), NEW_LINE, '}'];
}

/** What is left of `room` after the doc on one line; below 0 as soon as it does not fit. */
function roomAfter(doc: Doc, room: number): number {
  if (typeof doc === 'string') return room - doc.length;
  if (Array.isArray(doc)) {
    let left = room;
    for (let index = 0; index < doc.length && left >= 0; index++) left = roomAfter(doc[index], left);
    return left;
  }
  if ('gap' in doc) return doc.gap === undefined ? -1 : room - doc.gap.length;
  return roomAfter('group' in doc ? doc.group : doc.indent, room);
}

export function layOut(whole: Doc): string {
  const lines: string[] = [];
  let line = '';
  // Closing punctuation follows most groups.
  const fits = (doc: Doc): boolean => roomAfter(doc, WIDTH - line.length - ') {'.length) >= 0;

  function write(doc: Doc, margin: number, isFlat: boolean): void {
    if (typeof doc === 'string') line += doc;
    else if (Array.isArray(doc)) for (const part of doc) write(part, margin, isFlat);
    else if ('group' in doc) write(doc.group, margin, isFlat || fits(doc.group));
    else if ('indent' in doc) write(doc.indent, margin + doc.by, isFlat);
    else if (isFlat) line += doc.gap;
    else {
      lines.push(line.trimEnd());
      line = ' '.repeat(margin);
    }
  }

  write(whole, 0, false);
  return `${[...lines, line].join('\n')}\n`;
}
