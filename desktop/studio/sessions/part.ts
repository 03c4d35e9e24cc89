import { z } from 'zod';
import { markedSessions } from '../../pet/notices.ts';
import { answer, type Part } from '../server/part.ts';
import { DISMISS, SESSIONS } from './protocol.ts';

export const sessionsPart: Part = ({ feed, desktop: { notices, loop } }) => {
  const { sessions } = notices;
  sessions.on(
    'change',
    feed.poll(SESSIONS, () => markedSessions(sessions)),
  );
  return answer(DISMISS, z.object({ key: z.string().optional() }), ({ key }) => loop.act(() => sessions.dismiss(key)));
};
