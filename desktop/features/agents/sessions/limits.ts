import { steadyNow } from '../../../base/steady-clock.ts';

/** Those that have ended included. */
export const MAX_TRACKED_SESSIONS = 500;
/** In one session, for each of: open calls, finished calls, requests, subagents, past turns, jobs. */
export const MAX_REMEMBERED = 64;
export const MAX_TICKED_ITEMS = 512;
export const MAX_PROJECT_LENGTH = 100;
export const MAX_PATH_LENGTH = 4096;

/** Hooks are processes of their own, so one may be overtaken by another that began this much later. */
export const OVERTAKING_MS = 1500;
export const wasJustNow = (atMs?: number): boolean => atMs !== undefined && steadyNow() - atMs < OVERTAKING_MS;
/** After its last background subagent ends, a paused turn has this long to go on before it counts as done. */
export const WAKE_MS = 5000;
/** A turn that nothing can vouch for is given up after this long in silence. */
export const SILENCE_MS = 2 * 60 * 60 * 1000;
