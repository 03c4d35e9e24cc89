// A mod for Claude Code, which gives a session its next prompt and stops its turn. The hooks do all the rest.
// It runs without Node. Claude Code reads from the source what it calls, so `$` is never renamed or taken apart.
import { CURL_FILE, PET_FILE, PING_PATH } from '../../../../base/running-pet/hook-files.ts';
import { LISTEN_MS, type Order } from '../../hooks/runtime/order.ts';
import { OrderListener } from '../../hooks/runtime/order-listener.ts';
import type { Engine, On } from './plugin-host.ts';

/** The installer puts this at the top of its copy. */
declare const TWINPET_HOME: string;

/** A pet that was killed leaves its files behind. Its port is tried again only after this long. */
const SHUN_MS = 30_000;

interface Pet {
  port: string;
  proof: string;
  /** It gave its proof in the last call. */
  isHeard?: boolean;
  shunnedUntilMs?: number;
}

let knownPet: Pet | undefined;
let listener: OrderListener | undefined;
let turn: { id: string; isStopped: boolean } | undefined;

/** By curl, since Claude Code would send a mod's own request, with the token, to the user's proxy. */
async function post($: Engine, pet: Pet, path: string, body: object): Promise<string | undefined> {
  const curl = ['curl', '-q', '-K', CURL_FILE, '--data-binary', '@-', `http://127.0.0.1:${pet.port}${path}`];
  const { stdout } = await $.process
    .run(curl, { cwd: TWINPET_HOME, stdin: JSON.stringify(body), timeoutMs: 2 * LISTEN_MS })
    .catch(() => ({ stdout: '' }));
  pet.isHeard = stdout.startsWith(`${pet.proof}\n`);
  return pet.isHeard ? stdout.slice(pet.proof.length + 1) : undefined;
}

/** A mod cannot see whether the pet's process lives. So whatever has its port is told nothing until it gives the proof. */
async function call($: Engine, path: string, body: object): Promise<string | undefined> {
  const [, port, proof] = (await $.fs.read(`${TWINPET_HOME}/${PET_FILE}`).catch(() => '')).trim().split(' ');
  if (!proof) return undefined;
  const pet: Pet = knownPet?.proof === proof ? knownPet : { port, proof };
  knownPet = pet;
  if (!pet.isHeard && Date.now() >= (pet.shunnedUntilMs ?? 0)) {
    await post($, pet, PING_PATH, {});
    if (!pet.isHeard) pet.shunnedUntilMs = Date.now() + SHUN_MS;
  }
  return pet.isHeard ? post($, pet, path, body) : undefined;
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
