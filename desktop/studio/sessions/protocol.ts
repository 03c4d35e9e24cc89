import type { MarkedSession } from '../../pet/notices.ts';
import type { Call, Topic } from '../protocol.ts';

/** The most urgent first. */
export const SESSIONS: Topic<MarkedSession[]> = 'sessions';

/** With no key, it dismisses every mark. */
export const DISMISS: Call<{ key?: string }> = '/studio/sessions/dismiss';
