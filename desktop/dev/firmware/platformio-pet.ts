// For platformio.system.test.ts: runs a command beside a stand-in for the desktop pet, in a new network namespace.
// It finds its home and checks callers as the pet does, and adds each request to the file `log`.
// Arguments: absent, killed, hangs, refuses or answers, and then the command.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { identify, newTokens } from '../../base/http/guard.ts';
import { announce } from '../../base/running-pet/running-pet.ts';
import { Home } from '../../base/store/home.ts';

const [manner, command, ...args] = process.argv.slice(2);
const tokens = newTokens();

const server = createServer(async (request, response) => {
  appendFileSync('log', `${request.method} ${request.url} ${await text(request)} from ${identify(request, tokens)}\n`);
  if (manner !== 'hangs') response.writeHead(manner === 'refuses' ? 404 : 200).end('{}');
});

execFileSync('ip', ['link', 'set', 'lo', 'up']);
await once(server.listen(0, '127.0.0.1'), 'listening');
if (manner !== 'absent') announce(Home.usual(), (server.address() as AddressInfo).port, tokens.script, 'unused');
if (manner === 'killed') server.close();

const [code] = await once(spawn(command, args, { stdio: 'inherit' }), 'close');
process.exit(code ?? 1);
