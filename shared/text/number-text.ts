import { div } from '../runtime/integer.ts';
import { Text } from '../runtime/text.ts';

/** A sign, ten digits and a point. */
const NUMBER_BYTES = 12;

/** With two decimals, 50 is written `0.50`. */
export function numberText(value: number, decimals: number): Text<typeof NUMBER_BYTES> {
  const text = new Text(NUMBER_BYTES, value < 0 ? '-' : '');
  let unit = 1;
  for (let place = 0; place < decimals; place++) unit *= 10;
  text.append(`${Math.abs(div(value, unit))}${decimals > 0 ? '.' : ''}`);
  for (unit = div(unit, 10); unit > 0; unit = div(unit, 10)) text.append(`${Math.abs(div(value, unit) % 10)}`);
  return text;
}
