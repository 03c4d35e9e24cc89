import { VMD_FRAME_MS } from './format.ts';

export const MAX_FILE_MB = 64;
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;
export const MAX_POSE_MB = 1;
export const MAX_POSE_BYTES = MAX_POSE_MB * 1024 * 1024;
export const MAX_FILE_MINUTES = 30;
export const MAX_FRAME = Math.round((MAX_FILE_MINUTES * 60_000) / VMD_FRAME_MS);
