import type { Home } from '../base/store/home.ts';
import { orWarn } from '../base/store/or-warn.ts';
import { Director } from '../features/motions/director.ts';
import { StoredScene } from '../features/motions/stored-scene.ts';
import type { PetLoop } from '../pet/pet-loop.ts';

/** Joins the home's scene to the running pet. */
export function startMotions(home: Home, loop: PetLoop): Director {
  const stored = new StoredScene(home);
  orWarn(() => stored.load());
  const director = new Director(stored, loop.pet.source);
  loop.pet.slot = director;
  loop.on('advance', (elapsedMs) => director.advance(elapsedMs));
  return director;
}
