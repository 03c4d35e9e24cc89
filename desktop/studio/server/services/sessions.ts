import * as z from 'zod';
import { SESSION_MARKS } from '../../../../shared/spec/notices.ts';
import { JUMP_PHRASES } from '../../../../shared/ui/phrases/notice-phrases.ts';
import { toWallTime } from '../../../base/steady-clock.ts';
import { TranslatedError } from '../../../base/translated-error.ts';
import { markedSessions } from '../../../features/agents/sessions/marks.ts';
import { DISMISS, JUMP, SESSIONS } from '../../protocol/sessions.ts';
import { answer } from '../calls.ts';
import type { Service } from '../service.ts';

export const sessionsService: Service = ({ feed, desktop: { notices, loop } }) => {
  const { sessions } = notices;
  const shown = () => markedSessions(sessions).map((each) => ({ ...each, sinceMs: toWallTime(each.sinceMs) }));
  sessions.on('change', feed.poll(SESSIONS, shown));
  const dismissal = z.object({ key: z.string().optional(), mark: z.enum(SESSION_MARKS).optional() });
  const dismissing = answer(DISMISS, dismissal, ({ key, mark }) => {
    const isAsSeen = !mark || markedSessions(sessions).some((each) => each.key === key && each.mark === mark);
    if (isAsSeen) loop.act(() => sessions.dismiss(key));
  });
  const jumping = answer(JUMP, z.object({ key: z.string() }), async ({ key }) => {
    const failure = await notices.terminals.jump(key);
    if (failure) throw new TranslatedError({ en: `${failure.message}.`, zh: JUMP_PHRASES[failure.fault].zh });
  });
  return { ...dismissing, ...jumping };
};
