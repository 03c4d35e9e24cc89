import * as z from 'zod';
import type { Exchange } from '../../../base/http/server.ts';
import type { Outcome } from '../../../features/chat/conversation.ts';
import { CHAT, FORGET, hasFailed, MAX_QUESTION_LENGTH, REPLY, SAY, STOP, TAKE_BACK } from '../../protocol/chat.ts';
import { answer } from '../calls.ts';
import type { Service } from '../service.ts';

/** A reply goes to the page whole each time, so the pieces of a fast model are gathered for this long. */
const GATHER_MS = 30;
/** JSON spells some characters with six bytes. */
const MAX_SAY_BYTES = 7 * MAX_QUESTION_LENGTH;

export const chatService: Service = ({ feed, desktop: { conversation } }) => {
  let outcome: Outcome | undefined;
  let gathering: NodeJS.Timeout | undefined;
  const unanswered: string[] = [];
  const publishChat = feed.offer(CHAT, () => {
    const { messages, isBusy, historyFault } = conversation;
    return { messages, isBusy, outcome, historyFault, hasUnanswered: unanswered.length > 0 };
  });
  const publishReply = feed.offer(REPLY, () => (conversation.isBusy && conversation.messages.at(-1)?.text) || '');

  conversation.on('ended', (ended) => {
    outcome = ended;
  });
  conversation.on('change', () => {
    if (conversation.isBusy) outcome = undefined;
    publishChat();
    publishReply();
  });
  conversation.on('words', () => {
    if (gathering) return;
    gathering = setTimeout(() => {
      gathering = undefined;
      publishReply();
    }, GATHER_MS);
  });
  feed.on('readers', () => feed.isRead(CHAT) && conversation.open());

  async function say({ text }: { text: string }, { response }: Exchange): Promise<Outcome> {
    const ended = await conversation.say(text, { isKeptIfStopped: true });
    if (hasFailed(ended) && response.destroyed) unanswered.push(text);
    publishChat();
    return ended;
  }

  const question = z.object({
    text: z
      .string()
      .trim()
      .min(1)
      .refine(
        (text) => [...text].length <= MAX_QUESTION_LENGTH,
        `A message takes at most ${MAX_QUESTION_LENGTH} characters`,
      ),
  });
  return {
    ...answer(SAY, question, say, MAX_SAY_BYTES),
    ...answer(STOP, z.object({}), () => conversation.cancel()),
    ...answer(TAKE_BACK, z.object({}), () => {
      const questions = unanswered.splice(0);
      publishChat();
      return questions;
    }),
    ...answer(FORGET, z.object({}), async () => {
      await conversation.forget();
      outcome = undefined;
      publishChat();
    }),
  };
};
