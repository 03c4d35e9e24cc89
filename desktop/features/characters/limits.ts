// What an import refuses before it unpacks or decodes anything. docs/characters.md lists these.
export const MEGABYTE = 1024 * 1024;

export const MAX_MANIFEST_BYTES = MEGABYTE;
export const MAX_IMAGE_BYTES = 32 * MEGABYTE;
/** For a zip, for what it unpacks to, and for the images of a folder together. */
export const MAX_PACK_BYTES = 128 * MEGABYTE;
export const MAX_ENTRIES = 2000;
/** For a zip, which may hold a whole `.git` beside those. */
export const MAX_ENTRIES_WITH_CLUTTER = 50_000;
export const MAX_CHARACTERS = 16;

export const MAX_IMAGE_PIXELS = 16_000_000;
export const MAX_CHARACTER_PIXELS = 64_000_000;
export const MAX_CHARACTER_FRAMES = 1024;
export const MIN_FPS = 0.1;
export const MAX_FPS = 60;

export function tooLarge(what: string, limit: number): string {
  return `${what} is larger than the limit of ${limit / MEGABYTE} MB`;
}
