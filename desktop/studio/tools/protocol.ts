import type { Bone, Eyes, Mouth } from '../../../shared/motion/pose.ts';
import type { MotionFileReason } from '../../motions/vmd/error.ts';
import type { Call, Topic } from '../protocol.ts';

export const MAX_IMPORT_MB = 128;
export const MAX_MUSIC_MB = 64;
export const MAX_POSE_NAME = 60;
export const MUSIC_ENDINGS = ['.mp3', '.wav', '.ogg', '.oga', '.opus', '.flac', '.m4a', '.aac'];

export const isMusicName = (name: string): boolean =>
  MUSIC_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));

/** What it leaves out goes on with the motion. */
export interface HeldPose {
  /** Degrees about x, y and z. */
  turns: Partial<Record<Bone, [number, number, number]>>;
  /** Of the root, in pixels. */
  shift?: [number, number, number];
  eyes?: Eyes;
  mouth?: Mouth;
}

export const SHELF_KINDS = ['music', 'camera', 'pose'] as const;
export type ShelfKind = (typeof SHELF_KINDS)[number];

/** Something that a scene tool keeps. */
export interface ShelfItem {
  id: string;
  kind: ShelfKind;
  name: string;
}

export type ImportReason =
  MotionFileReason | 'musicTooLarge' | 'zipTooLarge' | 'unplayable' | 'nothingUseful' | 'unknown';

/** What has become of one file, alone or in a zip. A `fault` is in English. */
export type Imported = { name: string } & (
  | { outcome: 'motion'; motion: number; isLoaded: boolean }
  | { outcome: 'shelved'; item: ShelfItem; leftOut: string[] }
  | { outcome: 'character' | 'skipped' }
  | { outcome: 'refused'; reason: ImportReason }
  | { outcome: 'failed'; fault: string }
);

export const SHELF: Topic<ShelfItem[]> = 'shelf';
export const IMPORT: Call<File, Imported[]> = '/studio/import';
export const SAVE_POSE: Call<{ name: string; pose: HeldPose }> = '/studio/shelf/pose';
export const UNSHELVE: Call<{ id: string }> = '/studio/shelf/remove';
/** Answers `?id=…` with music as it came, or with a `Camera` or a `HeldPose` in JSON. */
export const SHELF_PATH = '/studio/shelf';

/** How often a page says again that its stage is in view, or that its music plays. */
export const RENEW_MS = 2000;
