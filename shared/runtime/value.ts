// C++ copies a struct on assignment where TypeScript shares it, so portable code says which it means.

/** A typed array that a struct owns, and so has a length that the compiler knows. */
export type Sized<A extends ArrayBufferView, N extends number> = A & { readonly sizedAs?: N };

type Fields = Record<string, unknown>;

/** A list's storage. As in C++, a slot lasts as long as its list, so `overwrite` drops none. */
export class Slots<T> {
  [index: number]: T;
}

/** Plain arrays are constant tables: both languages share them rather than copy them. */
function isOwned(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A deep copy. */
export function copy<T>(source: T): T {
  if (!isOwned(source)) return source;
  if (ArrayBuffer.isView(source)) return structuredClone(source);
  const target: Fields = Object.create(Object.getPrototypeOf(source));
  for (const key in source) target[key] = copy(source[key]);
  return target as T;
}

/** Makes `target` equal to `source` in place, so that every name for a part of `target` sees the change. */
export function overwrite<T extends object>(target: T, source: T): void {
  if (ArrayBuffer.isView(target)) {
    (target as unknown as Uint8Array).set(source as Uint8Array);
    return;
  }
  const to = target as Fields;
  const from = source as Fields;
  if (!(target instanceof Slots)) for (const key in to) if (!(key in from)) delete to[key];
  for (const key in from) {
    const value = from[key];
    if (isOwned(value)) overwriteField(to, key, value);
    else to[key] = value;
  }
}

export function overwriteField<K extends PropertyKey>(owner: Record<K, unknown>, key: K, value: unknown): void {
  const current = owner[key];
  if (isOwned(current) && isOwned(value)) overwrite(current, value);
  else owner[key] = copy(value);
}

/** A record with a copy of the value under each of the words. */
export function recordOf<K extends string, T>(words: readonly K[], value: T): Record<K, T> {
  return Object.fromEntries(words.map((word) => [word, copy(value)])) as Record<K, T>;
}
