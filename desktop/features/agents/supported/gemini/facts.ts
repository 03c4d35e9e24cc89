import type { Facts } from '../../signals/facts.ts';
import { text } from '../../signals/raw.ts';
import type { Raw } from '../../signals/signal.ts';

/** The only sign of an API error that a hook gets. */
export const NO_REPLY = '[no response text]';

export function factsOf({ hook_event_name, prompt, prompt_response, message }: Raw): Facts {
  if (hook_event_name === 'BeforeAgent') return { prompt: text(prompt) };
  if (hook_event_name === 'Notification') return { question: text(message) };
  return { reply: prompt_response === NO_REPLY ? undefined : text(prompt_response) };
}
