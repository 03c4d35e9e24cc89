// How commands find the pet that runs in a home.
import { rmSync } from 'node:fs';
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import type { FullStatus } from '../pet/status.ts';
import type { Home } from '../store/home.ts';
import { LOOPBACK } from './server.ts';

const PORT_FILE = 'port';
const TOKEN_FILE = 'token';
const PATIENCE_MS = 2000;

/** Returns the way to take the announcement back. */
export function announce(home: Home, port: number, token: string): () => void {
  home.write(TOKEN_FILE, token);
  home.write(PORT_FILE, String(port));
  return () => {
    for (const name of [PORT_FILE, TOKEN_FILE]) rmSync(home.pathOf(name), { force: true });
  };
}

/** Nothing if no pet answers, as when one was killed and left its files behind. */
export async function askStatus(home: Home): Promise<FullStatus | undefined> {
  const [port, token] = [PORT_FILE, TOKEN_FILE].map((name) => home.read(name)?.toString().trim());
  if (!port || !token) return undefined;
  const asking = new Promise<unknown>((resolve, reject) => {
    const headers = { authorization: `Bearer ${token}` };
    const options = {
      host: LOOPBACK,
      port,
      path: '/status',
      headers,
      agent: false,
      signal: AbortSignal.timeout(PATIENCE_MS),
    };
    get(options, (response) => resolve(json(response))).on('error', reject);
  });
  const status = (await asking.catch(() => undefined)) as Partial<FullStatus> | undefined;
  return status?.leader ? (status as FullStatus) : undefined;
}
