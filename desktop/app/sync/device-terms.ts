// The numbers by which the device names a session, and texts cut to what its messages hold.
import { addToChecksum, EMPTY_CHECKSUM } from '../../../shared/protocol/checksum.ts';
import { Text } from '../../../shared/runtime/text.ts';
import { NO_SESSION } from '../../../shared/spec/notices.ts';
import type { MarkedSession } from '../../features/agents/sessions/marks.ts';

export const checksumOf = (bytes: Uint8Array): number => addToChecksum(EMPTY_CHECKSUM, bytes);

/** Names a session as it is now. */
export const tagOf = ({ key, name, mark, sinceMs }: MarkedSession): number =>
  checksumOf(Buffer.from([key, name, mark, sinceMs].join()));

/** Names a session whatever it does, and whichever end restarts. */
export const sessionIdOf = (key: string): number =>
  key === '' ? NO_SESSION : Math.max(checksumOf(Buffer.from(key)), NO_SESSION + 1);

/** Should two keys ever have one id, it names neither. */
export function keyWithId(id: number, keys: string[]): string | undefined {
  const [key, rival] = new Set(keys.filter((each) => sessionIdOf(each) === id));
  return rival === undefined ? key : undefined;
}

export const cutTo = (mostBytes: number, text: string): Buffer => Buffer.from(new Text(mostBytes, text).toString());

/** It ends in an ellipsis if it had to be cut. */
export function elidedTo<N extends number>(mostBytes: N, text = ''): Text<N> {
  const fits = Buffer.byteLength(text) <= mostBytes;
  return new Text(mostBytes, fits ? text : `${cutTo(mostBytes - Buffer.byteLength('…'), text)}…`);
}
