import { maySound, tuneForNews } from '../../shared/spec/tunes.ts';
import type { Routes } from '../base/http/server.ts';
import type { Home } from '../base/store/home.ts';
import { ApprovalQueue } from '../features/agents/approvals/queue.ts';
import type { PetSink } from '../features/agents/sessions/session.ts';
import { LiveAgentSettings } from '../features/agents/settings.ts';
import { startAgents } from '../features/agents/start-agents.ts';
import { Growth } from '../features/growth/growth.ts';
import { LedgerFile } from '../features/growth/ledger-file.ts';
import type { Notices } from '../pet/notices.ts';
import type { PetLoop } from '../pet/pet-loop.ts';
import { Chime } from '../pet/sound/chime.ts';
import { listWindows } from '../window/others/list-windows.ts';

/** Joins the agents to the pet, its ledger, its voice and its cards. `proof` is what a hook knows the real pet by. */
export function startNotices(
  home: Home,
  loop: PetLoop,
  proof: string,
): { notices: Notices; routes: Routes; stop(): void } {
  const { pet } = loop;
  const ledgerFile = new LedgerFile(home);
  const growth = new Growth(ledgerFile.ledger, pet.source).on('change', () => ledgerFile.save());
  const settings = new LiveAgentSettings(home);
  const chime = new Chime(home);
  const approvals = new ApprovalQueue({
    isThere: () => !pet.settings.doNotDisturb && (loop.hasWindow || pet.source.isLinked),
    language: () => pet.settings.language,
  });

  const side: PetSink = {
    report: (event, key) =>
      loop.act(() => {
        const wasInTurn = pet.source.isInTurn(key);
        if (!pet.source.report(event, key)) return false;
        growth.enter(event, wasInTurn);
        if (maySound(pet.settings) && loop.hasWindow && !pet.source.isLinked) chime.play(tuneForNews(event, wasInTurn));
        return true;
      }),
    creditTask: (key) => growth.creditTask(pet.source.isInTurn(key)),
  };
  const agents = startAgents({
    pet: side,
    ask: (questions, signal) => approvals.ask(questions, signal),
    proof,
    home,
    settings,
    language: () => pet.settings.language,
    listWindows,
  });

  approvals.on('change', () => loop.tickSoon());
  loop.on('advance', (elapsedMs) => {
    growth.advance(elapsedMs);
    approvals.advance(elapsedMs);
    if (pet.settings.doNotDisturb) approvals.handAllBack();
  });
  function stop(): void {
    approvals.handAllBack();
    agents.stop();
    settings.stop();
    ledgerFile.flush();
  }
  return {
    notices: { approvals, sessions: agents.sessions, steering: agents.steering, terminals: agents.terminals, growth },
    routes: agents.routes,
    stop,
  };
}
