import type { Call, Topic } from './common.ts';
import type { HeldPose } from './held-pose.ts';

export const MAX_POSE_NAME = 60;

export const SHELF_KINDS = ['music', 'camera', 'pose'] as const;
export type ShelfKind = (typeof SHELF_KINDS)[number];

/** Something that a scene tool keeps. */
export interface ShelfItem {
  id: string;
  kind: ShelfKind;
  name: string;
  /** If it is not, this is its only copy. The first release did not say. */
  isFromFile?: boolean;
}

export const SHELF: Topic<ShelfItem[]> = 'shelf';
export const SAVE_POSE: Call<{ name: string; pose: HeldPose }> = '/studio/shelf/pose';
export const UNSHELVE: Call<{ id: string }> = '/studio/shelf/remove';
/** Answers `?id=…` with music as it came, or with a `Camera` or a `HeldPose` in JSON. */
export const SHELF_PATH = '/studio/shelf';
