import { addToChecksum, EMPTY_CHECKSUM } from '../../../shared/protocol/checksum.ts';
import { SLOT_PACK_AT, writeMark } from '../../../shared/protocol/slots.ts';

export const ERASED = 0xff;

/** A data partition that holds this pack and nothing else. */
export function flashWith(pack: Uint8Array): Buffer {
  const image = Buffer.concat([Buffer.alloc(SLOT_PACK_AT, ERASED), pack]);
  writeMark(image, { generation: 1, length: pack.length, checksum: addToChecksum(EMPTY_CHECKSUM, pack) });
  return image;
}
