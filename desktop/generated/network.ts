// Generated from shared/ by `npm run gen`. Do not edit.
import type { Text } from '../../shared/runtime/text.ts';
import { type Decoded, decode, encode, type WireField } from '../base/wire/codec.ts';

/** How the device gets on the network. Only the device stores it. */
export interface Network {
  /** The name of a 2.4 GHz Wi-Fi network. With neither name set, the radio stays off. */
  ssid: Text<32>;
  /** Its password. Empty for an open network. */
  password: Text<64>;
  /** An IPv4 address that also gets the beacon, for networks that drop broadcasts. */
  target: Text<15>;
  /** A second network, tried when the first cannot be joined. */
  secondSsid: Text<32>;
  /** Its password. */
  secondPassword: Text<64>;
}

export const NETWORK_LONGEST_BYTES = 1332;

export const NETWORK_FIELDS: readonly WireField<Network>[] = [
  { name: "ssid", kind: "text", key: "wifi.ssid", maxBytes: 32, default: "" },
  { name: "password", kind: "text", key: "wifi.password", maxBytes: 64, default: "", secret: true },
  { name: "target", kind: "text", key: "beacon.target", maxBytes: 15, default: "" },
  { name: "secondSsid", kind: "text", key: "wifi2.ssid", maxBytes: 32, default: "" },
  { name: "secondPassword", kind: "text", key: "wifi2.password", maxBytes: 64, default: "", secret: true },
];

export function encodeNetwork(record: Network): string {
  return encode(NETWORK_FIELDS, record);
}

export function decodeNetwork(bytes: Uint8Array): Decoded<Network> {
  return decode(NETWORK_FIELDS, bytes);
}
