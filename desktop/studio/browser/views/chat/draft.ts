// What is typed in the chat's box. It outlasts a visit to another view, and a reload.

import { hasFailed, SAY, TAKE_BACK } from '../../../protocol/chat.ts';
import { ask, send } from '../../client/calls.ts';
import { Store } from '../../core/store.ts';
import { showError } from '../../widgets/toasts.tsx';

const STORAGE_KEY = 'chatDraft';

export const draft = new Store(sessionStorage.getItem(STORAGE_KEY) ?? '');

export function setDraft(text: string): void {
  draft.set(text);
  sessionStorage.setItem(STORAGE_KEY, text);
}

const beforeDraft = (questions: string[]): string => [...questions, draft.value].filter(Boolean).join('\n');

export async function sendDraft(): Promise<void> {
  const text = draft.value.trim();
  setDraft('');
  try {
    // The request ends with the page, which tells the server to hold the question for the next one.
    if (hasFailed(await ask(SAY, { text }, { keepalive: false }))) setDraft(beforeDraft([text]));
  } catch (error) {
    showError(error as Error);
    // Not stored: a reload also ends here, and the server has the question then.
    draft.set(beforeDraft([text]));
  }
}

export async function takeBackUnanswered(): Promise<void> {
  setDraft(beforeDraft((await send(TAKE_BACK, {})) ?? []));
}
