import type { IncomingMessage } from 'node:http';

/** Resolves once the reply's head has come. Like the device, it follows no redirect. `fetch` would cost an idle pet megabytes. */
export async function httpGet(url: string, signal: AbortSignal): Promise<IncomingMessage> {
  const { get } = url.startsWith('https:') ? await import('node:https') : await import('node:http');
  return new Promise((resolve, reject) => get(url, { signal, agent: false }, resolve).on('error', reject));
}
