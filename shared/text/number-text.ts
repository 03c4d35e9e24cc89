import { div } from '../runtime/integer.ts';
import { Text } from '../runtime/text.ts';

const DIGITS: readonly string[] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
/** A sign, ten digits and a point. */
const NUMBER_BYTES = 12;

/** With two decimals, 50 is written `0.50`. */
export function numberText(value: number, decimals: number): Text<typeof NUMBER_BYTES> {
  const text: Text<typeof NUMBER_BYTES> = new Text(NUMBER_BYTES, value < 0 ? '-' : '');
  let unit = 1;
  let place = 0;
  for (; place < decimals || unit <= div(Math.abs(value), 10); place++) unit *= 10;
  for (; place >= 0; place--) {
    if (place === decimals - 1) text.append('.');
    text.append(DIGITS[div(Math.abs(value), unit) % 10]);
    unit = div(unit, 10);
  }
  return text;
}
