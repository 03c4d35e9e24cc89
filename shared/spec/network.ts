import { schema, text, type Values } from '../runtime/schema.ts';

/** How the device gets on the network. Only the device stores it. */
export const NETWORK = schema(
  { maxBytes: 1400 },
  {
    /** The name of a 2.4 GHz Wi-Fi network. With neither name set, the radio stays off. */
    ssid: text('wifi.ssid', { maxBytes: 32, default: '' }),
    /** Its password. Empty for an open network. */
    password: text('wifi.password', { maxBytes: 64, default: '', secret: true }),
    /** An IPv4 address that also gets the beacon, for networks that drop broadcasts. */
    target: text('beacon.target', { maxBytes: 15, default: '' }),
    /** A second network, tried when the first cannot be joined. */
    secondSsid: text('wifi2.ssid', { maxBytes: 32, default: '' }),
    /** Its password. */
    secondPassword: text('wifi2.password', { maxBytes: 64, default: '', secret: true }),
  },
);
export type Network = Values<typeof NETWORK>;
