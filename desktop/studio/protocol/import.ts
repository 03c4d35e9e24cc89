import type { Phrase } from '../../base/translated-error.ts';
import type { Extra } from '../../features/motions/vmd/bake.ts';
import type { MotionFileReason } from '../../features/motions/vmd/error.ts';
import type { Call } from './common.ts';
import { MEDIA_KINDS, type MediaItem } from './media.ts';

export const MAX_IMPORT_MB = 128;
export const MAX_MUSIC_MB = 64;
export const MUSIC_ENDINGS = [
  '.mp3',
  '.wav',
  '.ogg',
  '.oga',
  '.opus',
  '.flac',
  '.m4a',
  '.aac',
  '.weba',
  '.webm',
  '.mp4',
];

export const isMusicName = (name: string): boolean =>
  MUSIC_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));

/** With the models, which are often taken for motions. */
export const isMotionName = (name: string): boolean => /\.(vmd|vpd|pmx|pmd)$/i.test(name);
export const isZipName = (name: string): boolean => /\.zip$/i.test(name);

export const IMPORT_KINDS = ['dance', 'character', ...MEDIA_KINDS] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export interface ImportOptions {
  /** Nothing of another kind is taken. */
  only?: ImportKind;
  /** Otherwise a pack is left alone if one of its characters is installed. */
  replace?: boolean;
}

export type ImportReason =
  | MotionFileReason
  | 'musicTooLarge'
  | 'zipTooLarge'
  | 'packTooLarge'
  | 'zipInZip'
  | 'unplayable'
  | 'nothingUseful'
  | 'unknown';

/** What has become of a file or a character. A `fault` is in English, and `shelved` means put in the media store. */
export type Imported = { name: string } & (
  | { outcome: 'motion'; motion: number; isLoaded: boolean; extras: Extra[] }
  | { outcome: 'shelved'; item: MediaItem; isNew: boolean; leftOut: string[] }
  | { outcome: 'character'; id: string; leftOut: Phrase[] }
  | { outcome: 'installed' | 'skipped' }
  | { outcome: 'refused'; reason: ImportReason }
  | { outcome: 'failed'; fault: string; phrase: Phrase }
);

/** The form has a `path`, encoded as in an address, and a `file` for each file, and may have the `ImportOptions`. */
export const IMPORT_FILES: Call<FormData, Imported[]> = '/studio/import/files';
/** For programs: one file or zip, whose characters replace those that are installed. */
export const IMPORT: Call<File, Imported[]> = '/studio/import';
