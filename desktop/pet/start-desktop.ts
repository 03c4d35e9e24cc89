import { randomBytes, randomInt } from 'node:crypto';
import { defaults } from '../../shared/runtime/schema.ts';
import { LARGEST_INTEGER } from '../../shared/spec/limits.ts';
import { SETTINGS } from '../../shared/spec/settings.ts';
import type { Conversation } from '../chat/conversation.ts';
import { startChat } from '../chat/start-chat.ts';
import { Listener } from '../link/listener.ts';
import type { Director } from '../motions/director.ts';
import { motionRoutes } from '../motions/routes.ts';
import { startMotions } from '../motions/start-motions.ts';
import { serialRoutes } from '../serial/routes.ts';
import { announce, askStatus } from '../server/running-pet.ts';
import { type Routes, type Server, sendJson, startServer } from '../server/server.ts';
import type { Home } from '../store/home.ts';
import { orWarn } from '../store/or-warn.ts';
import { PAIRING_FILE } from '../store/pairing-file.ts';
import { readParkedAt, writeParkedAt } from '../store/place-file.ts';
import { readSettings, SETTINGS_FILE } from '../store/settings-file.ts';
import { watchFile } from '../store/watch-file.ts';
import { startWeather } from '../weather/start-weather.ts';
import { chosenCharacter, packFor } from './chosen-character.ts';
import { DesktopPet } from './desktop-pet.ts';
import type { Notices } from './notices.ts';
import { type LinkOptions, PairingKeeper } from './pairing-keeper.ts';
import { PetLoop } from './pet-loop.ts';
import { petRoutes } from './routes.ts';
import { startNotices } from './start-notices.ts';
import { windowSwitch } from './window-switch.ts';

export interface DesktopOptions extends LinkOptions {
  bind: string;
  udpPort: number;
  httpPort: number;
  headless?: boolean;
  /** The caller adds the studio's routes itself, with a virtual Cardputer. */
  bringsStudio?: boolean;
}

export interface Desktop {
  loop: PetLoop;
  listener: Listener;
  conversation: Conversation;
  notices: Notices;
  keeper: PairingKeeper;
  director: Director;
  /** The server's routes, to which more can be added. */
  routes: Routes;
  server: Server;
  stop(): void;
}

/** Applies the settings now and after each change, in turn, since a character takes a while to load. Returns the way to stop. */
function followSettings(
  loop: PetLoop,
  keeper: PairingKeeper,
  home: Home,
  switchWindow: () => Promise<void>,
): () => void {
  async function apply(): Promise<void> {
    const settings = orWarn(() => readSettings(home));
    if (!settings) return;
    loop.pet.character = await chosenCharacter(home, settings);
    loop.act(() => loop.pet.configure(settings));
    keeper.partner?.tellSettings();
    await switchWindow();
    keeper.offerPack(await packFor(home, loop.pet.character));
  }
  let applying = packFor(home, loop.pet.character).then((pack) => keeper.offerPack(pack));
  return watchFile(home, SETTINGS_FILE, () => {
    applying = applying.then(apply);
  });
}

/** The desktop's side, whole: the listener, the pet, its window and its server. */
export async function startDesktop(home: Home, options: DesktopOptions): Promise<Desktop> {
  const other = await askStatus(home);
  if (other) {
    throw new Error(
      `A pet already runs in ${home.folder}, on UDP port ${other.link.port}. Stop it, or set another TWINPET_HOME.`,
    );
  }
  const listener = await Listener.open(options.bind, options.udpPort);

  const settings = orWarn(() => readSettings(home)) ?? defaults(SETTINGS);
  const pet = new DesktopPet({
    character: await chosenCharacter(home, settings),
    settings,
    seed: randomInt(LARGEST_INTEGER),
    parkedAt: orWarn(() => readParkedAt(home)),
    onParked: (at) => orWarn(() => writeParkedAt(home, at)),
  });
  const loop = new PetLoop(pet);
  const proof = randomBytes(16).toString('hex');
  const agents = startNotices(home, loop, proof);
  const { notices } = agents;
  const director = startMotions(home, loop);
  const keeper = new PairingKeeper(home, loop, listener, notices, director, options);
  const conversation = startChat(home, loop, notices, keeper);
  const routes: Routes = {
    ...agents.routes,
    ...petRoutes(loop, listener, keeper, notices),
    ...motionRoutes(loop, director),
    ...serialRoutes(keeper.cable, keeper),
  };
  async function loadStudio(): Promise<Routes> {
    const { studioRoutes } = await import('../studio/server/studio-routes.ts');
    return studioRoutes(home, { desktop });
  }
  if (!options.bringsStudio)
    routes['GET /studio/address'] = ({ response }) => sendJson(response, { address: server.pageAddress });
  const server = await startServer(options.httpPort, routes, options.bringsStudio ? undefined : loadStudio);
  const desktop: Desktop = { loop, listener, conversation, notices, keeper, director, routes, server, stop };
  const retract = announce(home, server.port, server.tokens.script, proof);
  const switchWindow = options.headless ? async () => {} : windowSwitch(loop, notices, home, server);
  const watches = [
    followSettings(loop, keeper, home, switchWindow),
    watchFile(home, PAIRING_FILE, () => keeper.reload()),
  ];
  watches.push(startWeather(home, loop, keeper));
  await switchWindow();
  loop.tick();

  function stop(): void {
    for (const stopWatching of watches) stopWatching();
    conversation.cancel();
    agents.stop();
    keeper.cable.stop();
    retract();
    server.close();
    listener.close();
    loop.stop();
  }
  return desktop;
}
