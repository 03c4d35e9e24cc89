import type { List } from '../runtime/list.ts';
import { overwrite } from '../runtime/value.ts';
import type { NearbyNetwork } from '../spec/wifi.ts';

export const MAX_NEARBY = 20;

/** Keeps the strongest first, and each name once. It replaces a weaker namesake, or in a full list the weakest. */
export function addNearby(nearby: List<NearbyNetwork, typeof MAX_NEARBY>, found: NearbyNetwork): void {
  const namesake = nearby.findIndex((each) => each.ssid.equals(found.ssid));
  if (namesake < 0 && !nearby.isFull()) nearby.push(found);
  let at = namesake < 0 ? nearby.length - 1 : namesake;
  if (nearby.at(at).signalDbm > found.signalDbm) return;
  for (; at > 0 && nearby.at(at - 1).signalDbm < found.signalDbm; at--) overwrite(nearby.at(at), nearby.at(at - 1));
  overwrite(nearby.at(at), found);
}
