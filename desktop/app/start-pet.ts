// All that the first frame needs, and no more: whatever this imports delays it.
import { defaults } from '../../shared/runtime/schema.ts';
import { LARGEST_INTEGER } from '../../shared/spec/limits.ts';
import { SETTINGS } from '../../shared/spec/settings.ts';
import { ownHome } from '../base/running-pet/own-home.ts';
import type { Home } from '../base/store/home.ts';
import { orWarn } from '../base/store/or-warn.ts';
import { Listener } from '../device/link/listener.ts';
import { readSettings } from '../features/settings/settings-file.ts';
import { DesktopPet } from '../pet/desktop-pet.ts';
import { PetLoop } from '../pet/pet-loop.ts';
import { readParkedAt, writeParkedAt } from '../pet/place-file.ts';
import { windowSwitch } from '../pet/window-switch.ts';
import { chosenCharacter } from './chosen-character.ts';

export interface PetOptions {
  bind: string;
  udpPort: number;
  headless?: boolean;
}

export interface StartedPet {
  listener: Listener;
  loop: PetLoop;
  /** Opens or closes the window, as the settings now say. */
  switchWindow(): Promise<void>;
  /** Lets another pet have the home. */
  leaveHome(): void;
}

/** The pet in its window, as yet deaf to everything. */
export async function startPet(home: Home, { bind, udpPort, headless }: PetOptions): Promise<StartedPet> {
  const leaveHome = await ownHome(home);
  const listener = await Listener.open(bind, udpPort);
  const settings = orWarn(() => readSettings(home)) ?? defaults(SETTINGS);
  const pet = new DesktopPet({
    character: await chosenCharacter(home, settings),
    settings,
    seed: Math.floor(Math.random() * LARGEST_INTEGER),
    parkedAt: orWarn(() => readParkedAt(home)),
    onParked: (at) => orWarn(() => writeParkedAt(home, at)),
  });
  const loop = new PetLoop(pet);
  const switchWindow = headless ? async () => {} : windowSwitch(loop);
  await switchWindow();
  return { listener, loop, switchWindow, leaveHome };
}
