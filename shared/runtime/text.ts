const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** At most `N` bytes of UTF-8. The C++ half is firmware/runtime/text.h. */
export class Text<N extends number> {
  private readonly bytes: Uint8Array;
  private count = 0;

  constructor(capacity: N, start = '') {
    this.bytes = new Uint8Array(capacity);
    this.append(start);
  }

  /** In bytes, not characters. */
  get length(): number {
    return this.count;
  }

  byteAt(index: number): number {
    if (index < 0 || index >= this.count) throw new RangeError(`No byte ${index} in a text of ${this.count}`);
    return this.bytes[index];
  }

  /** Adds as many whole characters as fit, and says whether that was all of them. */
  append(more: string | Text<number>): boolean {
    const text = more.toString();
    const { read, written } = encoder.encodeInto(text, this.bytes.subarray(this.count));
    this.count += written;
    return read === text.length;
  }

  clear(): void {
    this.count = 0;
  }

  toString(): string {
    return decoder.decode(this.bytes.subarray(0, this.count));
  }

  toJSON(): string {
    return this.toString();
  }
}
