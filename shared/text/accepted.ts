// How the device's console and the desktop say what a setting accepts.
import { Text } from '../runtime/text.ts';
import { numberText } from './number-text.ts';

export const ACCEPTED_FLAG = 'true or false';

export function acceptedNumber(least: number, most: number, decimals = 0): Text<48> {
  const kind = decimals === 0 ? 'a whole number' : 'a number';
  return new Text(48, `${kind} from ${numberText(least, decimals)} to ${numberText(most, decimals)}`);
}

export function acceptedText(maxBytes: number): Text<36> {
  return new Text(36, `at most ${maxBytes} bytes of UTF-8`);
}

/** What stands before each of the choices, of which there may be more than a text could hold. */
export function beforeChoice(index: number): string {
  return index === 0 ? 'one of ' : ', ';
}
