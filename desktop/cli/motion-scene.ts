import { askPet, askStatus, noPetIn } from '../base/running-pet/running-pet.ts';
import type { Home } from '../base/store/home.ts';
import { SceneError } from '../features/motions/edit-scene.ts';
import type { SceneEdit } from '../features/motions/scene-schema.ts';
import { StoredScene } from '../features/motions/stored-scene.ts';

/** A pet holds its scene in memory, so it is the only one to write it, even while it is suspended. */
export async function editScene(home: Home, edit: SceneEdit): Promise<void> {
  if (await askStatus(home)) {
    (await askPet(home, 'POST /scene', edit)).resume();
    return;
  }
  home.change(() => {
    const unlock = home.lock('pet', 0);
    if (!unlock) throw noPetIn(home);
    try {
      new StoredScene(home).load().edit(edit);
    } catch (error) {
      throw error instanceof SceneError ? new Error(`${error.message}.`) : error;
    } finally {
      unlock();
    }
  });
}
