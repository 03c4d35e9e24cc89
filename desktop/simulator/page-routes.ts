import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { z } from 'zod';
import type { Canvas } from '../../shared/draw/canvas.ts';
import { KEYS } from '../../shared/spec/keyboard.ts';
import { PET_SIZE } from '../../shared/spec/screen.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { PetLoop } from '../pet/pet-loop.ts';
import { paintCharacter } from '../picture/paint.ts';
import { pageAction, type Routes } from '../server/server.ts';
import type { WireCanvas } from './messages.ts';
import { NewsFeed } from './news-feed.ts';
import type { Simulator } from './simulator.ts';

const SERIAL_KEPT_CHARACTERS = 8000;

function toWire({ width, height, pixels }: Canvas): WireCanvas {
  return { width, height, pixels: Buffer.from(pixels.buffer).toString('base64') };
}

/** One document with everything inside it, since every further request would need the token too. */
function sendPage(response: ServerResponse): void {
  const [script, style] = ['page.js', 'page.css'].map((name) => readFileSync(join(PACKAGE_ROOT, 'dist', name), 'utf8'));
  const only = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': `default-src 'none'; script-src ${only(script)}; style-src ${only(style)}; connect-src 'self'; img-src data:; frame-ancestors 'none'`,
    'referrer-policy': 'same-origin',
  });
  response.end(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Twinpet</title>
<style>${style}</style>
<body><script>${script}</script></body>
</html>`);
}

function feedOf(simulator: Simulator, desktop?: PetLoop): NewsFeed {
  const feed = new NewsFeed();
  const decoder = new TextDecoder();
  let serial = '';
  simulator.on('power', (isOn) => feed.publish('power', () => isOn));
  simulator.on('frame', (screen) => feed.publish('screen', () => toWire(screen)));
  simulator.on('backlight', (percent) => feed.publish('backlight', () => percent));
  simulator.on('tone', (tone) => feed.announce('tone', tone));
  simulator.on('serial', (bytes) => {
    serial = (serial + decoder.decode(bytes, { stream: true })).slice(-SERIAL_KEPT_CHARACTERS);
    feed.publish('serial', () => serial);
  });
  desktop?.on('tick', () => {
    const { pet } = desktop;
    feed.publish('desktop', () => ({
      status: pet.status(),
      picture: toWire(paintCharacter(pet.character, pet.mind.look(), PET_SIZE)),
    }));
  });
  return feed;
}

/** The simulator's page. With a desktop pet, it shows that too. */
export function pageRoutes(simulator: Simulator, desktop?: PetLoop): Routes {
  const feed = feedOf(simulator, desktop);
  return {
    'GET /': ({ response }) => sendPage(response),
    'GET /simulator/news': ({ response }) => feed.subscribe(response),
    'POST /simulator/key': pageAction(z.object({ key: z.enum(KEYS), down: z.boolean() }), ({ key, down }) =>
      simulator.device?.setKey(key, down),
    ),
    'POST /simulator/power': pageAction(z.object({ on: z.boolean() }), ({ on }) => simulator.setPower(on)),
    'POST /simulator/console': pageAction(z.object({ line: z.string() }), ({ line }) =>
      simulator.device?.type(`${line}\n`),
    ),
  };
}
