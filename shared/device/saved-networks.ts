// The two saved networks of a `Network` record, by their place: 0 or 1.
import type { Text } from '../runtime/text.ts';
import { copy } from '../runtime/value.ts';
import type { Network } from '../spec/network.ts';
import type { MAX_PASSWORD_BYTES, MAX_SSID_BYTES } from '../spec/wifi.ts';

export interface Credentials {
  ssid: Text<typeof MAX_SSID_BYTES>;
  password: Text<typeof MAX_PASSWORD_BYTES>;
}

export function savedCredentials(network: Network, place: number): Credentials {
  if (place === 0) return { ssid: copy(network.ssid), password: copy(network.password) };
  return { ssid: copy(network.secondSsid), password: copy(network.secondPassword) };
}

export function savedCount(network: Network): number {
  return (network.ssid.length > 0 ? 1 : 0) + (network.secondSsid.length > 0 ? 1 : 0);
}

/** The second moves up if the first goes. */
export function withoutSaved(network: Network, place: number): Network {
  const changed = copy(network);
  if (place === 0) {
    changed.ssid.set(network.secondSsid);
    changed.password.set(network.secondPassword);
  }
  changed.secondSsid.set('');
  changed.secondPassword.set('');
  return changed;
}

/** The former first becomes the second, unless it is the same network. */
export function withFirst(network: Network, joined: Credentials): Network {
  const changed = copy(network);
  if (network.ssid.length > 0 && !network.ssid.equals(joined.ssid)) {
    changed.secondSsid.set(network.ssid);
    changed.secondPassword.set(network.password);
  } else if (network.secondSsid.equals(joined.ssid)) {
    changed.secondSsid.set('');
    changed.secondPassword.set('');
  }
  changed.ssid.set(joined.ssid);
  changed.password.set(joined.password);
  return changed;
}
