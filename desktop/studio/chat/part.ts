import { z } from 'zod';
import type { Outcome } from '../../chat/conversation.ts';
import { answer, type Part } from '../server/part.ts';
import { CHAT, FORGET, MAX_QUESTION_LENGTH, REPLY, SAY, STOP } from './protocol.ts';

/** A reply goes to the page whole each time, so the pieces of a fast model are gathered for this long. */
const GATHER_MS = 30;
/** JSON spells some characters with six bytes. */
const MAX_SAY_BYTES = 7 * MAX_QUESTION_LENGTH;

export const chatPart: Part = ({ feed, desktop: { conversation } }) => {
  let outcome: Outcome | undefined;
  let gathering: NodeJS.Timeout | undefined;
  const tellChat = feed.offer(CHAT, () => ({ messages: conversation.messages, isBusy: conversation.isBusy, outcome }));
  const tellReply = feed.offer(REPLY, () => (conversation.isBusy && conversation.messages.at(-1)?.text) || '');

  conversation.on('ended', (ended) => {
    outcome = ended;
  });
  conversation.on('change', () => {
    if (conversation.isBusy) outcome = undefined;
    tellChat();
    tellReply();
  });
  conversation.on('words', () => {
    if (gathering) return;
    gathering = setTimeout(() => {
      gathering = undefined;
      tellReply();
    }, GATHER_MS);
  });
  feed.on('readers', () => feed.isRead(CHAT) && conversation.open());

  const question = z.object({ text: z.string().trim().min(1).max(MAX_QUESTION_LENGTH) });
  return {
    ...answer(SAY, question, ({ text }) => conversation.say(text), MAX_SAY_BYTES),
    ...answer(STOP, z.object({}), () => conversation.cancel()),
    ...answer(FORGET, z.object({}), () => {
      outcome = undefined;
      return conversation.forget();
    }),
  };
};
