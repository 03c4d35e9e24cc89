/** Each of the two as what both begin with, what is its own, and what both end with. */
export function splitAtDifference(one: string[], other: string[]): [head: string[], own: string[], tail: string[]][] {
  const shortest = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shortest && one[head] === other[head]) head++;
  while (head + tail < shortest && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return [one, other].map((all) => [
    all.slice(0, head),
    all.slice(head, all.length - tail),
    all.slice(all.length - tail),
  ]);
}
