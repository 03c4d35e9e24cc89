// A mod for Claude Code, which gives a session its next prompt and stops its turn. The hooks do all the rest.
// It runs without Node. Claude Code reads from the source what it calls, so `$` is never renamed or taken apart.
import { PET_FILE, PING_PATH } from '../../../../base/running-pet/hook-files.ts';
import type { Order } from '../../hooks/runtime/order.ts';
import { OrderListener } from '../../hooks/runtime/order-listener.ts';
import type { Engine, On } from './plugin-host.ts';

/** The installer puts this at the top of its copy. */
declare const TWINPET_HOME: string;

let listener: OrderListener | undefined;
/** The proof of the pet that gave the last answer. */
let heardProof: string | undefined;
let turn: { id: string; isStopped: boolean } | undefined;

/** A mod cannot see whether the pet's process lives. So whatever has its port is told nothing until it gives the proof. */
async function call($: Engine, path: string, body: object): Promise<string | undefined> {
  try {
    const [, port, proof] = (await $.fs.read(`${TWINPET_HOME}/${PET_FILE}`)).trim().split(' ');
    if (proof !== heardProof && path !== PING_PATH && (await call($, PING_PATH, {})) === undefined) return undefined;
    const token = (await $.fs.read(`${TWINPET_HOME}/token`)).trim();
    const { text } = await $.http.fetch(`http://127.0.0.1:${port}${path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
      redirect: 'manual',
    });
    heardProof = text.startsWith(`${proof}\n`) ? proof : undefined;
    return heardProof && text.slice(proof.length + 1);
  } catch {
    heardProof = undefined;
    return undefined;
  }
}

async function obey($: Engine, order: Order): Promise<boolean> {
  if (order.session !== (await $.session.id())) return false;
  if (order.kind === 'prompt') return (await $.prompt.submit({ text: order.text, asUser: true })).drop === undefined;
  if (!turn) return false;
  turn.isStopped = true;
  await $.turn.abort({ turnId: turn.id });
  return true;
}

export function register(on: On): void {
  on('session.start', async ($, event, next) => {
    // A waiting call would keep `claude -p` from ending.
    if (!event.isInteractive) return next(event);
    listener = new OrderListener('claude', {
      call: (path, body) => call($, path, body),
      sleep: (ms) => $.clock.sleep(ms),
      obey: (order) => obey($, order),
    });
    listener.serve([await $.session.id()]);
    return next(event);
  });
  // After `/clear` or `/resume`, the same process has another session.
  on('classic.SessionStart', (_, event, next) => {
    listener?.serve([event.session_id]);
    return next(event);
  });
  on('turn.start', (_, event, next) => {
    if (event.agentId === undefined) turn = { id: event.turnId, isStopped: false };
    return next(event);
  });
  // Unlike Esc, a mod's stop only moves a running command to the background.
  on('tool.call', { tool: ['Bash', 'PowerShell'] }, async ($, event, next) => {
    const ownTurn = turn;
    const outcome = await next(event);
    const task = outcome.result?.backgroundTaskId;
    if (task && ownTurn?.isStopped && !event.run_in_background)
      $.clock.after(0, () => $.tool.call({ tool: 'TaskStop', task_id: task }).catch(() => {}));
    return outcome;
  });
}
