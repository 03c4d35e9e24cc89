import type { Desktop, DesktopOptions } from '../app/start-desktop.ts';
import { startPet } from '../app/start-pet.ts';
import type { Routes } from '../base/http/server.ts';
import { Home } from '../base/store/home.ts';
import { printToLog } from '../base/store/log-file.ts';
import type { DesktopPet } from '../pet/desktop-pet.ts';
import type { PetLoop } from '../pet/pet-loop.ts';
import { onExit } from './on-exit.ts';

/** Prints a line about the pet now, and again whenever it would read differently. */
export function printChanges(loop: PetLoop, describe: (pet: DesktopPet) => string): void {
  let last = '';
  const print = (): void => {
    const line = describe(loop.pet);
    if (line !== last) console.log(line);
    last = line;
  };
  print();
  loop.on('tick', print);
}

export function describeLeader({ source }: DesktopPet): string {
  return source.isLed ? 'The Cardputer leads.' : 'No Cardputer is heard, so the desktop leads.';
}

/** The pet shows before the rest is even loaded. */
async function start(home: Home, options: DesktopOptions): Promise<Desktop> {
  const started = await startPet(home, options);
  const { startDesktop } = await import('../app/start-desktop.ts');
  const loadStudio = async (desktop: Desktop): Promise<Routes> =>
    (await import('../studio/studio-routes.ts')).studioRoutes(home, { desktop });
  return startDesktop(home, { ...options, loadStudio }, started);
}

export async function run(options: DesktopOptions & { json?: boolean; log?: boolean }): Promise<void> {
  if (options.log) printToLog(Home.usual());
  const { loop, listener, stop } = await start(Home.usual(), options).catch((error: Error) => {
    if (options.log) console.error(error.message);
    throw error;
  });
  onExit(stop);
  const ending = options.log ? '' : ' Ctrl+C stops the pet.';
  if (!options.json) console.log(`Listening on UDP port ${listener.address.port}.${ending}`);
  printChanges(loop, options.json ? (pet) => JSON.stringify(pet.status()) : describeLeader);
}
