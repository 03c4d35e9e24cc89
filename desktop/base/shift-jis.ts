import Encoding from 'encoding-japanese';

/** A file that people may have saved again in an editor, in whichever encoding that chose. */
export function textOf(bytes: Uint8Array): string {
  return Encoding.convert(bytes, { from: 'AUTO', to: 'UNICODE', type: 'string' });
}

const SHIFT_JIS = new TextDecoder('shift_jis');

/** A name in a field of fixed size. Rubbish follows its end, and a long one may be cut inside a character. */
export function nameIn(field: Uint8Array): string {
  return SHIFT_JIS.decode(field)
    .split('\0')[0]
    .replace(/\ufffd$/, '');
}
