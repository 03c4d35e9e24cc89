import { codeOf, Text } from '../runtime/text.ts';
import type { Network } from './network.ts';

export const MAX_SSID_BYTES = 32;
export const MAX_PASSWORD_BYTES = 64;
export const SAVED_PLACES = 2;

/** From the least telling to the most. */
export const JOIN_FAULTS = [
  'none',
  'not-found',
  'no-answer',
  'old-security',
  'enterprise',
  'password',
  'not-stored',
] as const;
export type JoinFault = (typeof JOIN_FAULTS)[number];

export interface NearbyNetwork {
  ssid: Text<typeof MAX_SSID_BYTES>;
  signalDbm: number;
  isSecured: boolean;
  /** No password would do. */
  isUnsupported: boolean;
}

/** Empty if the place is free. */
export function savedSsid(network: Network, place: number): string {
  return place === 0 ? network.ssid.toString() : network.secondSsid.toString();
}

/** Reads an IPv4 address such as 192.0.2.7, with its first part in the top byte. Looking a name up would block. */
export function parseAddress(text: string): number | undefined {
  let address = 0;
  let dots = 0;
  let part = 0;
  let hasDigit = false;
  for (const character of text) {
    if (character >= '0' && character <= '9') {
      part = part * 10 + codeOf(character) - codeOf('0');
      hasDigit = true;
      if (part > 255) return undefined;
    } else {
      if (character !== '.' || !hasDigit) return undefined;
      address = (address << 8) | part;
      part = 0;
      hasDigit = false;
      dots++;
    }
  }
  return dots === 3 && hasDigit ? (address << 8) | part : undefined;
}

export function isAddress(text: Text<number>): boolean {
  return parseAddress(text.toString()) !== undefined;
}

export function addressText(address: number): Text<15> {
  return new Text(15, `${(address >> 24) & 255}.${(address >> 16) & 255}.${(address >> 8) & 255}.${address & 255}`);
}
