import type { SessionMark } from '../../../shared/spec/notices.ts';
import type { MarkedSession } from '../../features/agents/sessions/marks.ts';
import type { Call, Topic } from './common.ts';

/** The most urgent first. Their times are the wall clock's. */
export const SESSIONS: Topic<MarkedSession[]> = 'sessions';

/** With no key, it dismisses every mark. With a `mark`, it does nothing to a session that has since got another. */
export const DISMISS: Call<{ key?: string; mark?: SessionMark }> = '/studio/sessions/dismiss';

/** Selects a session's pane and raises its window, or refuses with the cause. */
export const JUMP: Call<{ key: string }> = '/studio/sessions/jump';
