import { bytesOf, codeOf, Text } from '../runtime/text.ts';
import type { Sized } from '../runtime/value.ts';

const FILTER_BYTES = 896;

/**
 * Cuts a JSON reply of any length into flat objects that a decoder can read: the outermost, and the items under one of
 * its keys. Whatever is nested in either becomes `null`. It checks nothing, since the decoder will.
 */
export class JsonStreamFilter {
  /** The outermost object so far, and then the item that is being read. */
  private readonly bytes: Sized<Uint8Array, typeof FILTER_BYTES> = new Uint8Array(FILTER_BYTES);
  private length = 0;
  private itemAt = 0;
  /** The key, with its quotes and its colon. */
  private readonly label = new Text(16);
  private itemDepth = 0;
  private depth = 0;
  private isUnderKey = false;
  private isInString = false;
  private isEscaped = false;
  private hasEndedItem = false;

  /** Until the next `put`. */
  get item(): Readonly<Uint8Array> {
    return this.bytes.subarray(this.itemAt, this.length);
  }

  /** Once the reply has ended. */
  get outermost(): Readonly<Uint8Array> {
    return this.bytes.subarray(0, this.length);
  }

  /** The key's value is an item, or a list of them. */
  begin(key: string, isList: boolean): void {
    this.label.set(`"${key}":`);
    this.itemDepth = isList ? 3 : 2;
    this.length = 0;
    this.depth = 0;
    this.isUnderKey = false;
    this.isInString = false;
    this.isEscaped = false;
    this.hasEndedItem = false;
  }

  /** True if this byte has ended an item. */
  put(byte: number): boolean {
    if (this.hasEndedItem) this.length = this.itemAt;
    this.hasEndedItem = false;
    if (this.isInString || byte === codeOf('"')) {
      this.isInString = !this.isInString || this.isEscaped || byte !== codeOf('"');
      this.isEscaped = !this.isEscaped && byte === codeOf('\\');
      this.keep(byte);
    } else if (byte === codeOf('{') || byte === codeOf('[')) {
      this.open();
      this.keep(byte);
    } else if (byte === codeOf('}') || byte === codeOf(']')) {
      this.keep(byte);
      this.hasEndedItem = this.isInItem;
      this.depth--;
    } else if (byte > codeOf(' ')) {
      this.keep(byte);
    }
    return this.hasEndedItem;
  }

  private get isInItem(): boolean {
    return this.isUnderKey && this.depth === this.itemDepth;
  }

  private get endsWithLabel(): boolean {
    const at = this.length - this.label.length;
    return at >= 0 && bytesOf(this.label).every((byte, index) => byte === this.bytes[at + index]);
  }

  /** An object that does not fit loses its end, and so will not decode. */
  private keep(byte: number): void {
    if ((this.depth > 1 && !this.isInItem) || this.length === FILTER_BYTES) return;
    this.bytes[this.length] = byte;
    this.length++;
  }

  private open(): void {
    if (this.depth === 1) this.isUnderKey = this.endsWithLabel;
    if (this.depth > 0) for (const byte of bytesOf('null')) this.keep(byte);
    this.depth++;
    if (this.isInItem) this.itemAt = this.length;
  }
}
