import { overwriteField, Slots } from './value.ts';

/**
 * At most `N` items, held by value. As in the C++ half (firmware/runtime/list.h), items move between slots that stay
 * where they are, so a name for an item means the same in both languages even after the list changes.
 */
export class List<T, N extends number> {
  private readonly slots = new Slots<T>();
  private count = 0;

  constructor(private readonly capacity: N) {}

  get length(): number {
    return this.count;
  }

  isFull(): boolean {
    return this.count === this.capacity;
  }

  at(index: number): T {
    if (index < 0 || index >= this.count) throw new RangeError(`No item ${index} in a list of ${this.count}`);
    return this.slots[index];
  }

  /** Adds a copy of the item. The list must have room. */
  push(item: T): void {
    if (this.isFull()) throw new RangeError(`The list is full at ${this.capacity} items`);
    overwriteField(this.slots, this.count++, item);
  }

  removeAt(index: number): void {
    this.at(index);
    for (let next = index + 1; next < this.count; next++) overwriteField(this.slots, next - 1, this.slots[next]);
    this.count--;
  }

  clear(): void {
    this.count = 0;
  }

  some(test: (item: T, index: number) => unknown): boolean {
    return this.findIndex(test) >= 0;
  }

  every(test: (item: T, index: number) => unknown): boolean {
    return !this.some((item, index) => !test(item, index));
  }

  find(test: (item: T, index: number) => unknown): T | undefined {
    const index = this.findIndex(test);
    return index < 0 ? undefined : this.slots[index];
  }

  findIndex(test: (item: T, index: number) => unknown): number {
    for (let index = 0; index < this.count; index++) if (test(this.slots[index], index)) return index;
    return -1;
  }

  includes(item: T): boolean {
    return this.indexOf(item) >= 0;
  }

  indexOf(item: T): number {
    return [...this].indexOf(item);
  }

  *[Symbol.iterator](): Iterator<T> {
    const count = this.count;
    for (let index = 0; index < count; index++) yield this.slots[index];
  }
}
