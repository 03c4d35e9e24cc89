import type { Home } from '../store/home.ts';
import type { Unlock } from '../store/lock.ts';
import { PORT_FILE } from './port-file.ts';

/** Enough for a pet that is on its way out, or for the doctor to finish standing in. */
const PATIENCE_MS = 3000;

/** One pet owns a home, for as long as its process lives. Throws if another does. */
export async function ownHome(home: Home): Promise<Unlock> {
  // Asking tells its port, and also finds a pet of the first release, which holds no lock.
  const other = home.read(PORT_FILE) && (await (await import('./running-pet.ts')).askStatus(home));
  const unlock = other ? undefined : home.lock('pet', PATIENCE_MS);
  if (unlock) return unlock;
  const where = other ? `on UDP port ${other.link.port}` : 'though it may be suspended';
  throw new Error(`A pet already runs in ${home.folder}, ${where}. Stop it, or set another TWINPET_HOME.`);
}
