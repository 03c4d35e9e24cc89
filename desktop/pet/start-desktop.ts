import { randomInt } from 'node:crypto';
import { defaults } from '../../shared/runtime/schema.ts';
import { LARGEST_INTEGER } from '../../shared/spec/limits.ts';
import { SETTINGS } from '../../shared/spec/settings.ts';
import { listCharacters } from '../characters/library.ts';
import { Listener } from '../link/listener.ts';
import type { MenuActions } from '../menu/pages.ts';
import { NoDisplayError } from '../overlay/window.ts';
import { announce, askStatus } from '../server/running-pet.ts';
import { type Routes, type Server, sendJson, startServer } from '../server/server.ts';
import type { Home } from '../store/home.ts';
import { readParkedAt, writeParkedAt } from '../store/place-file.ts';
import { readSettings, watchSettings, writeSetting } from '../store/settings-file.ts';
import { chosenCharacter } from './chosen-character.ts';
import { DesktopPet } from './desktop-pet.ts';
import { PetLoop } from './pet-loop.ts';
import type { FullStatus } from './status.ts';

export interface DesktopOptions {
  bind: string;
  udpPort: number;
  httpPort: number;
  headless?: boolean;
}

export interface Desktop {
  loop: PetLoop;
  listener: Listener;
  /** The server's routes, to which more can be added. */
  routes: Routes;
  server: Server;
  stop(): void;
}

/** A stored file that cannot be read or written is worth a warning, but not the pet's life. */
function orWarn<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    console.error((error as Error).message);
    return undefined;
  }
}

function statusOf(pet: DesktopPet, listener: Listener): FullStatus {
  const { address, port } = listener.address;
  const link = { address, port, device: pet.tracker.device ?? null, ...listener.counts };
  // No agent can report to the pet yet.
  return { ...pet.status(), parked: pet.isParked, link, sessions: [] };
}

async function showWindow(loop: PetLoop, home: Home): Promise<void> {
  const actions: MenuActions = {
    listCharacters: () => listCharacters(home),
    // It takes effect as any change to the file does.
    changeSetting: (key, value) => orWarn(() => writeSetting(home, key, value)),
    quit: () => process.exit(0),
  };
  try {
    await loop.showWindow(actions, (reason) => console.error(`The window is gone: ${reason}. Going on headless.`));
  } catch (error) {
    if (!(error instanceof NoDisplayError)) throw error;
    console.error(`There is no display: ${error.message}. Going on headless.`);
  }
}

/** Applies each change to the settings, in turn, since a character takes a while to load. Returns the way to stop. */
function followSettings(loop: PetLoop, home: Home): () => void {
  let applying = Promise.resolve();
  async function apply(): Promise<void> {
    const settings = orWarn(() => readSettings(home));
    if (!settings) return;
    loop.pet.character = await chosenCharacter(home, settings);
    loop.act(() => loop.pet.configure(settings));
  }
  return watchSettings(home, () => {
    applying = applying.then(apply);
  });
}

/** The desktop's side, whole: the listener, the pet, its window and its server. */
export async function startDesktop(home: Home, options: DesktopOptions): Promise<Desktop> {
  const listener = await Listener.open(options.bind, options.udpPort);
  const other = await askStatus(home);
  if (other) {
    throw new Error(
      `A pet already runs in ${home.folder}, on UDP port ${other.link.port}. Stop it, or set another TWINPET_HOME.`,
    );
  }

  const settings = orWarn(() => readSettings(home)) ?? defaults(SETTINGS);
  const pet = new DesktopPet({
    character: await chosenCharacter(home, settings),
    settings,
    seed: randomInt(LARGEST_INTEGER),
    parkedAt: orWarn(() => readParkedAt(home)),
    onParked: (at) => orWarn(() => writeParkedAt(home, at)),
  });
  const loop = new PetLoop(pet);
  listener.onBeacon = (beacon, address) => loop.act(() => pet.hear(beacon, address));

  const routes: Routes = {
    'GET /status': ({ response }) =>
      sendJson(
        response,
        loop.act(() => statusOf(pet, listener)),
      ),
  };
  const server = await startServer(options.httpPort, routes);
  const retract = announce(home, server.port, server.tokens.script);
  const stopWatching = followSettings(loop, home);
  if (!options.headless) await showWindow(loop, home);
  loop.tick();

  function stop(): void {
    stopWatching();
    retract();
    server.close();
    listener.close();
    loop.stop();
  }
  return { loop, listener, routes, server, stop };
}
