// Apart from names.ts, since the first frame waits for that and node:crypto is slow to load.
import { createHash } from 'node:crypto';
import { MAX_CHARACTER_ID_BYTES } from '../../../shared/spec/characters.ts';
import { isId } from '../../base/names.ts';

/** Windows lets no folder have one of these names. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/;
const HASH_DIGITS = 6;

/** A safe folder name. Where letters are lost, a hash of the whole keeps different ids apart. */
export function idFrom(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const slug = plain.replace(/[^a-z0-9_-]+/g, '-').replace(/^[-_]+|-+$/g, '');
  if (isId(slug) && !DEVICE_NAME.test(slug) && !/(?![a-z])\p{L}/u.test(plain)) return slug;
  const hash = createHash('sha256').update(text.normalize()).digest('hex').slice(0, HASH_DIGITS);
  return `${slug.slice(0, MAX_CHARACTER_ID_BYTES - HASH_DIGITS - 1).replace(/-+$/, '') || 'pet'}-${hash}`;
}
