import { addAbortSignal } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { askPet } from '../../base/running-pet/running-pet.ts';
import { steadyNow } from '../../base/steady-clock.ts';
import type { Home } from '../../base/store/home.ts';

/** A pet that has only just started needs a moment for its window and its link. */
const WAKING_MS = 8000;
const ASK_EVERY_MS = 250;
const OWNER_PATIENCE_MS = 120_000;

/** Shows a card on both platforms, and gives the answer. Nothing runs, whatever that is. */
export async function askForTest(home: Home): Promise<string> {
  const patience = AbortSignal.timeout(OWNER_PATIENCE_MS);
  for (const start = steadyNow(); steadyNow() - start < WAKING_MS; await setTimeout(ASK_EVERY_MS)) {
    const answer = await text(addAbortSignal(patience, await askPet(home, 'POST /trials/approval'))).catch(() => {
      throw new Error('Nobody answered the card. If you saw none, run twinpet doctor.');
    });
    if (answer) return answer;
  }
  throw new Error(
    'The card was not answered here. It needs the window or a linked Cardputer, with do-not-disturb off. Run twinpet doctor.',
  );
}
