import { randomBytes } from 'node:crypto';
import { KEY_BYTES } from '../../shared/spec/link.ts';
import type { Home } from '../store/home.ts';
import { writePairing } from '../store/pairing-file.ts';
import { serialNumberIn, storePairingKey } from './storage.ts';

/** Pairs a throw-away home with its own simulator, before either has started. */
export function prePair(home: Home): void {
  const key = randomBytes(KEY_BYTES).toString('hex');
  storePairingKey(home, key);
  writePairing(home, { device: serialNumberIn(home), key });
}
