// How commands find the pet that runs in a home.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { announceToHooks } from '../hooks/announce.ts';
import { CURL_FILE, PET_FILE } from '../hooks/runtime/files.ts';
import type { FullStatus } from '../pet/status.ts';
import type { Home } from '../store/home.ts';
import { PORT_FILE } from './port-file.ts';
import { LOOPBACK } from './server.ts';

const TOKEN_FILE = 'token';
export const ANNOUNCED_FILES = [TOKEN_FILE, PORT_FILE, CURL_FILE, PET_FILE];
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

export function noPetIn(home: Home): Error {
  return new Error(`No pet is running in ${home.folder}. Start one with twinpet run.`);
}

/** Calls a route, such as `POST /events`. Throws if no pet answers, as when one was killed and left its files behind. */
export async function askPet(home: Home, route: string, body?: unknown): Promise<IncomingMessage> {
  const [port, token] = [PORT_FILE, TOKEN_FILE].map((name) => home.read(name)?.toString().trim());
  if (!port || !token) throw noPetIn(home);
  const [method, path] = route.split(' ');
  const asking = request({
    host: LOOPBACK,
    port,
    method,
    path,
    headers: { authorization: `Bearer ${token}` },
    agent: false,
  });
  const [response] = (await once(asking.end(body === undefined ? undefined : JSON.stringify(body)), 'response', {
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    asking.on('error', () => {}).destroy();
    throw noPetIn(home);
  })) as [IncomingMessage];
  if (Number(response.statusCode) < 300) return response.on('error', () => {});
  const refusal = (await json(response).catch(() => undefined)) as { error?: string } | undefined;
  throw refusal?.error && response.statusCode !== 401 ? new Error(`${refusal.error}.`) : noPetIn(home);
}

export async function askStatus(home: Home): Promise<FullStatus | undefined> {
  const status = (await askPet(home, 'GET /status')
    .then(json)
    .catch(() => undefined)) as Partial<FullStatus> | undefined;
  return status?.leader ? (status as FullStatus) : undefined;
}
