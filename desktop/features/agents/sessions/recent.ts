import { MAX_REMEMBERED } from './limits.ts';

/** A map that forgets its oldest entries. */
export class RecentMap<V> extends Map<string, V> {
  constructor(private readonly limit = MAX_REMEMBERED) {
    super();
  }

  override set(key: string, value: V): this {
    this.delete(key);
    super.set(key, value);
    if (this.size > this.limit) this.delete(this.keys().next().value as string);
    return this;
  }
}

/** A set that forgets its oldest members. */
export class RecentSet extends RecentMap<true> {
  /** Says whether it is new. */
  add(key: string): boolean {
    const isNew = !this.has(key);
    this.set(key, true);
    return isNew;
  }
}
