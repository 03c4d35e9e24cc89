import type { Clip } from '../rig/clip.ts';
import { bakeClip } from './bake/clip.ts';
import { danceSteps, gestures, ROUTINE_REST } from './common/clips/routines.ts';

/** What `autodance` does besides bouncing. @baked */
export const DANCE_STEPS: Clip = bakeClip(danceSteps, ROUTINE_REST);

/** @baked */
export const GESTURES: Clip = bakeClip(gestures, ROUTINE_REST);

/** The idle clip of a sprite character, which has no bones of its own. @baked */
export const STANDING_STILL: Clip = bakeClip({ frames: 1, keys: { 0: {} } }, ROUTINE_REST);
