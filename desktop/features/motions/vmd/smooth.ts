// A correction that one frame needs must come and go over its neighbours, or it shows as a jerk.

const SPREAD = 2;

function nearby(values: readonly number[], combine: (a: number, b: number) => number): number[] {
  return values.map((value, index) => {
    let result = value;
    for (let step = 1; step <= SPREAD; step++)
      result = combine(
        combine(result, values[index - step] ?? values[0]),
        values[index + step] ?? values[values.length - 1],
      );
    return result;
  });
}

/** A gentle line that is nowhere below the values. */
export function easedOver(values: readonly number[]): number[] {
  return nearby(nearby(values, Math.max), (a, b) => a + b).map((total) => total / (2 * SPREAD + 1));
}
