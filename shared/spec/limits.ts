export const LARGEST_INTEGER = 2_147_483_647;

export const MINUTE_MS = 60_000;
/** Clocks that count up start again or stop after a day, so that none can overflow. */
export const DAY_MS = 86_400_000;

/** Sessions that run, wait or have just finished a task. Idle ones take no room. */
export const MAX_SESSIONS = 128;
/** The desktop numbers its sessions from 0, and leaves the last number to the device's console. */
export const CONSOLE_SESSION = MAX_SESSIONS - 1;
