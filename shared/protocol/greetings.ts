import { read31 } from '../maths/bytes.ts';
import { Text } from '../runtime/text.ts';
import { LINK_VERSION, NONCE_BYTES, OLDEST_LINK_VERSION } from './link.ts';
import { type Greeting, KEY_DIGITS, NONCE_DIGITS } from './messages.ts';

/** A greeting that says only which versions we speak. */
export function newGreeting(): Greeting {
  return {
    version: LINK_VERSION,
    oldest: OLDEST_LINK_VERSION,
    desktopNonce: new Text(NONCE_DIGITS, ''),
    deviceNonce: new Text(NONCE_DIGITS, ''),
    proof: new Text(KEY_DIGITS, ''),
  };
}

export function sharesVersion(theirs: Greeting): boolean {
  return Math.min(theirs.version, LINK_VERSION) >= Math.max(theirs.oldest, OLDEST_LINK_VERSION);
}

/** What a connection's messages carry as `link`. */
export function linkNameOf(salt: Readonly<Uint8Array>): number {
  return read31(salt, NONCE_BYTES);
}
