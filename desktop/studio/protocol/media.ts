import type { Call, Topic } from './common.ts';
import type { HeldPose } from './held-pose.ts';

export const MAX_POSE_NAME = 60;

export const MEDIA_KINDS = ['music', 'camera', 'pose'] as const;
export type MediaKind = (typeof MEDIA_KINDS)[number];

/** Something that a scene tool keeps. */
export interface MediaItem {
  id: string;
  kind: MediaKind;
  name: string;
  /** If it is not, this is its only copy. The first release did not say. */
  isFromFile?: boolean;
}

export const MEDIA: Topic<MediaItem[]> = 'shelf';
export const SAVE_POSE: Call<{ name: string; pose: HeldPose }> = '/studio/shelf/pose';
export const REMOVE_MEDIA: Call<{ id: string }> = '/studio/shelf/remove';
/** Answers `?id=…` with music as it came, or with a `Camera` or a `HeldPose` in JSON. */
export const MEDIA_PATH = '/studio/shelf';
