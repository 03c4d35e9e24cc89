import type { PetLoop } from '../pet/pet-loop.ts';
import type { Home } from '../store/home.ts';
import { orWarn } from '../store/or-warn.ts';
import { Director } from './director.ts';
import { StoredScene } from './stored-scene.ts';

/** Joins the home's scene to the running pet. */
export function startMotions(home: Home, loop: PetLoop): Director {
  const stored = new StoredScene(home);
  orWarn(() => stored.load());
  const director = new Director(stored, loop.pet.mind);
  loop.pet.slot = director;
  loop.on('advance', (elapsedMs) => director.advance(elapsedMs));
  return director;
}
