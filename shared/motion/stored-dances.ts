// Where dances lie in the device's flash, and where another can go.
import type { List } from '../runtime/list.ts';
import type { WantedDances } from './wanted-dances.ts';

const MAX_STORED_DANCES = 48;

/** Whole sectors. */
export interface FlashRange {
  at: number;
  end: number;
}

export interface StoredDance {
  dance: number;
  length: number;
  range: FlashRange;
}

export type StoredDances = List<StoredDance, typeof MAX_STORED_DANCES>;

export function rangesOverlap(range: FlashRange, other: FlashRange): boolean {
  return range.at < other.end && other.at < range.end;
}

/** The first place in `flash` that leaves alone all dances that are needed at least as much as `spared`. */
export function placeForDance(
  stored: StoredDances,
  flash: FlashRange,
  room: number,
  wanted: WantedDances,
  spared: number,
): FlashRange | undefined {
  if (stored.isFull() && stored.every((each) => wanted.needOf(each.dance) >= spared)) return undefined;
  let at = flash.at;
  while (at + room <= flash.end) {
    const place: FlashRange = { at, end: at + room };
    const inTheWay = stored.find((each) => rangesOverlap(each.range, place) && wanted.needOf(each.dance) >= spared);
    if (!inTheWay) return place;
    at = inTheWay.range.end;
  }
  return undefined;
}
