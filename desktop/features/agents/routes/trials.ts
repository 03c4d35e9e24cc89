// What `doctor` and `setup` try the pet with. None of it reaches the sessions or the ledger.

import { type Routes, sendJson } from '../../../base/http/server.ts';
import type { Ask, Question } from '../approvals/question.ts';
import { RecentSet } from '../sessions/recent.ts';

/** A session whose id begins so is only noted. */
export const TRIAL_PREFIX = 'twinpet-trial-';
const MOST_NOTED = 32;
/** It reads the same in every language. */
const QUESTION: Question = { session: 'setup', agent: 'twinpet', tool: 'Bash', detail: 'echo hello' };

export class Trials {
  private readonly heard = new RecentSet(MOST_NOTED);

  /** Says whether the session is a trial. */
  note(session: string): boolean {
    if (!session.startsWith(TRIAL_PREFIX)) return false;
    this.heard.add(session);
    return true;
  }

  routes(ask: Ask): Routes {
    return {
      'GET /trials/sessions': ({ response }) => sendJson(response, [...this.heard.keys()]),
      // The card is withdrawn when the request ends.
      'POST /trials/approval': async ({ response }) => {
        const asking = new AbortController();
        response.once('close', () => asking.abort()).flushHeaders();
        const replies = await ask([QUESTION], asking.signal);
        response.end(replies?.[0].answer ?? '');
      },
    };
  }
}
