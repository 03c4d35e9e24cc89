// How commands find the pet that runs in a home.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { addAbortSignal } from 'node:stream';
import { json } from 'node:stream/consumers';
import { LOOPBACK } from '../http/server.ts';
import type { Home } from '../store/home.ts';
import { announceToHooks } from './announce-to-hooks.ts';
import { PET_FILE, PING_PATH } from './hook-files.ts';
import { PORT_FILE } from './port-file.ts';
import type { FullStatus } from './status.ts';

const TOKEN_FILE = 'token';
const PATIENCE_MS = 3000;

/** Returns the way to take the announcement back. */
export function announce(home: Home, port: number, token: string, proof: string): () => void {
  home.write(TOKEN_FILE, token);
  home.write(PORT_FILE, String(port));
  const retractFromHooks = announceToHooks(home, port, token, proof);
  return () => {
    retractFromHooks();
    for (const name of [PORT_FILE, TOKEN_FILE]) rmSync(home.pathOf(name), { force: true });
  };
}

function announced(home: Home): { pid: string; port: string; token: string; proof: string } | undefined {
  const [line, token] = [PET_FILE, TOKEN_FILE].map((name) => home.read(name)?.toString().trim());
  const [pid, port, proof] = line?.split(' ') ?? [];
  return token && proof ? { pid, port, token, proof } : undefined;
}

function isOwned(home: Home): boolean {
  const unlock = home.lock('pet', 0);
  unlock?.();
  return !unlock;
}

export function noPetIn(home: Home): Error {
  const pid = announced(home)?.pid;
  return new Error(
    pid && isOwned(home)
      ? `The pet in ${home.folder} does not answer. Its process, ${pid}, may be suspended: resume it, or end it.`
      : `No pet is running in ${home.folder}. Start one with twinpet run.`,
  );
}

/** Throws unless the reply begins in time. */
async function call(
  port: string,
  token: string,
  route: string,
  body?: unknown,
  patienceMs = PATIENCE_MS,
): Promise<IncomingMessage> {
  const [method, path] = route.split(' ');
  const headers = { authorization: `Bearer ${token}` };
  const asking = request({ host: LOOPBACK, port, method, path, headers, agent: false }).on('error', () => {});
  try {
    asking.end(body === undefined ? undefined : JSON.stringify(body));
    const [response] = await once(asking, 'response', { signal: AbortSignal.timeout(patienceMs) });
    return (response as IncomingMessage).on('error', () => {});
  } catch (error) {
    asking.destroy();
    throw error;
  }
}

/** A pet that was killed leaves its files behind, and any program may then take its port. That one is told nothing. */
async function callPet(
  home: Home,
  route: string,
  body?: unknown,
  patienceMs?: number,
): Promise<IncomingMessage | undefined> {
  const pet = announced(home);
  if (!pet) return undefined;
  const pong = await call(pet.port, pet.token, `POST ${PING_PATH}`, {});
  // Its first piece only, since a stranger's reply may have no end.
  const { value } = await addAbortSignal(AbortSignal.timeout(PATIENCE_MS), pong).iterator().next();
  pong.destroy();
  return String(value) === `${pet.proof}\n` ? call(pet.port, pet.token, route, body, patienceMs) : undefined;
}

/** Calls a route, such as `POST /events`. Throws if the pet refuses, or if none answers. */
export async function askPet(home: Home, route: string, body?: unknown, patienceMs?: number): Promise<IncomingMessage> {
  const response = await callPet(home, route, body, patienceMs).catch(() => undefined);
  if (!response) throw noPetIn(home);
  if (Number(response.statusCode) < 300) return response;
  const refusal = (await json(response).catch(() => undefined)) as { error?: string } | undefined;
  throw refusal?.error ? new Error(`${refusal.error}.`) : noPetIn(home);
}

export async function askStatus(home: Home): Promise<FullStatus | undefined> {
  return (await askPet(home, 'GET /status')
    .then(json)
    .catch(() => undefined)) as FullStatus | undefined;
}
