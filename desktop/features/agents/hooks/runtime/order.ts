// What the pet and the code inside an agent must agree on, for a prompt or a stop to pass between them.

export const LISTEN_PATH = '/orders/listen';
export const COLLECT_PATH = '/orders/collect';
export const REPORT_PATH = '/orders/report';

/** A plugin is answered after this long at the latest. Its next call shows that it is still there. */
export const LISTEN_MS = 60_000;
/** For one plugin. */
export const MAX_SERVED_SESSIONS = 200;

/** What a plugin is told to do. */
export type Order = { kind: 'prompt'; session: string; text: string } | { kind: 'stop'; session: string };
