const TAG = /<(\/?)think(?:ing)?>/;
const TAGS = ['<think>', '</think>', '<thinking>', '</thinking>'];

/** Takes a reply piece by piece, and leaves out whatever stands between `<think>` and `</think>`. */
export class ReasoningFilter {
  /** All that may be shown so far. */
  text = '';
  /** The end of the last piece, if a tag may begin with it. */
  private held = '';
  private isThinking = false;
  private hasSeenTag = false;

  add(piece: string): void {
    let rest = this.held + piece;
    for (let tag = TAG.exec(rest); tag; tag = TAG.exec(rest)) {
      const opens = tag[1] === '';
      this.show(rest.slice(0, tag.index));
      // Some chat templates put the opening tag in the prompt, so all that came before was reasoning.
      if (!opens && !this.hasSeenTag) this.text = '';
      this.isThinking = opens;
      this.hasSeenTag = true;
      rest = rest.slice(tag.index + tag[0].length);
    }
    const last = /<[^<]*$/.exec(rest)?.[0] ?? '';
    this.held = TAGS.some((tag) => tag.startsWith(last)) ? last : '';
    this.show(rest.slice(0, rest.length - this.held.length));
  }

  /** The reply is whole, so what was held back began no tag. */
  finish(): void {
    this.show(this.held);
    this.held = '';
  }

  private show(text: string): void {
    if (!this.isThinking) this.text = this.text ? this.text + text : text.trimStart();
  }
}
