import type { Outcome } from '../../features/chat/conversation.ts';
import type { ChatMessage, HistoryFault } from '../../features/chat/history-file.ts';
import type { Call, Topic } from './common.ts';

export const MAX_QUESTION_LENGTH = 8000;

interface ChatState {
  messages: readonly ChatMessage[];
  /** The last message is then a reply under way, and `REPLY` has its text. */
  isBusy: boolean;
  /** How the last exchange ended, on either platform. */
  outcome?: Outcome;
  historyFault?: HistoryFault;
  /** A question has failed after its page had gone. `TAKE_BACK` gives it. */
  hasUnanswered: boolean;
}

/** The question of a reply that failed goes back to the box. One that its owner stopped stays in the conversation. */
export const hasFailed = ({ ending }: Outcome): boolean => ending !== 'done' && ending !== 'cancelled';

export const CHAT: Topic<ChatState> = 'chat';
export const REPLY: Topic<string> = 'chatReply';

/** It is answered when the reply has ended. */
export const SAY: Call<{ text: string }, Outcome> = '/studio/chat/say';
export const STOP: Call<object> = '/studio/chat/stop';
export const FORGET: Call<object> = '/studio/chat/forget';
/** Only the first page to ask gets them. */
export const TAKE_BACK: Call<object, string[]> = '/studio/chat/take-back';
