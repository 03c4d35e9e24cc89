// A list of little-endian numbers, as lowercase hexadecimal. Places and sizes count bytes, of two digits each.
import { bytesOf, codeOf, type Text } from '../runtime/text.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';

export const HEX_WORD_BYTES = 4;

const HEX_LETTERS: readonly string[] = ['a', 'b', 'c', 'd', 'e', 'f'];

export function appendHexNumber(hex: Text<number>, value: number, size = HEX_WORD_BYTES): void {
  for (let index = 0; index < size; index++) {
    const byte = (value >> (8 * index)) & 0xff;
    appendHexDigit(hex, byte >> 4);
    appendHexDigit(hex, byte & 0xf);
  }
}

/** Half a byte counts as one. */
export function hexByteCount(hex: string): number {
  return (bytesOf(hex).length + 1) >> 1;
}

/** It is never negative. A number that is cut short or is not hexadecimal counts as 0. */
export function hexNumberAt(hex: string, at: number, size = HEX_WORD_BYTES): number {
  const digits = bytesOf(hex).subarray(2 * at, 2 * (at + size));
  if (digits.length < 2 * size) return 0;
  let value = 0;
  for (let index = size - 1; index >= 0; index--) {
    const high = valueOfHexDigit(digits[2 * index]);
    const low = valueOfHexDigit(digits[2 * index + 1]);
    if (high < 0 || low < 0) return 0;
    value = (value << 8) | (high << 4) | low;
  }
  return value & LARGEST_INTEGER;
}

export function isInHexList(hex: string, value: number): boolean {
  for (let at = 0; at < hexByteCount(hex); at += HEX_WORD_BYTES) {
    if (hexNumberAt(hex, at) === value) return true;
  }
  return false;
}

function appendHexDigit(hex: Text<number>, digit: number): void {
  if (digit < 10) hex.append(`${digit}`);
  else hex.append(HEX_LETTERS[digit - 10]);
}

/** -1 if it is none. */
export function valueOfHexDigit(code: number): number {
  if (code >= codeOf('0') && code <= codeOf('9')) return code - codeOf('0');
  return code >= codeOf('a') && code <= codeOf('f') ? code - codeOf('a') + 10 : -1;
}
