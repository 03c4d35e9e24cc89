const TAG = /<(\/?)think(?:ing)?>/;
const TAGS = ['<think>', '</think>', '<thinking>', '</thinking>'];
/** What a tag means can depend on the first word after it, so it is held back until then. */
const UNDECIDED = /^\s{0,8}$/;

const isAtLineStart = (before: string): boolean => before === '' || before.endsWith('\n');

/** Inside a fenced block, or between backticks. */
function isInCode(before: string): boolean {
  const isOdd = (marks: string[] | null): boolean => (marks?.length ?? 0) % 2 === 1;
  return isOdd(before.match(/^ *(```|~~~)/gm)) || isOdd(before.slice(before.lastIndexOf('\n') + 1).match(/`+/g));
}

/** Takes a reply piece by piece, and leaves out its reasoning. A tag in a sentence or in code is text. */
export class ReasoningFilter {
  /** All that may be shown so far. */
  text = '';
  /** The end of the last piece, if it may be or begin a tag. */
  private held = '';
  /** The reasoning under way, from its opening tag. */
  private hidden = '';
  private hasSeenTag = false;

  add(piece: string): void {
    this.read(this.held + piece, false);
  }

  /** The reply is whole, so a tag that has opened after its first words, and was never closed, was text. */
  finish(): void {
    this.read(this.held, true);
    if (this.text) this.text += this.hidden;
    this.hidden = '';
  }

  private read(text: string, isLast: boolean): void {
    let rest = text;
    for (let tag = TAG.exec(rest); tag; tag = TAG.exec(rest)) {
      this.take(rest.slice(0, tag.index));
      rest = rest.slice(tag.index + tag[0].length);
      if (!isLast && UNDECIDED.test(rest)) {
        this.held = tag[0] + rest;
        return;
      }
      if (tag[1]) this.close(tag[0], rest);
      else this.open(tag[0], rest);
      this.hasSeenTag = true;
    }
    const last = /<[^<]*$/.exec(rest)?.[0] ?? '';
    this.held = !isLast && TAGS.some((tag) => tag.startsWith(last)) ? last : '';
    this.take(rest.slice(0, rest.length - this.held.length));
  }

  private open(tag: string, after: string): void {
    const beginsBlock = !this.text || (isAtLineStart(this.text) && !after.startsWith(' ') && !isInCode(this.text));
    if (beginsBlock) this.hidden += tag;
    else this.take(tag);
  }

  private close(tag: string, after: string): void {
    const isQuoted = this.hidden.endsWith('`') && after.startsWith('`');
    if (this.hidden && !isQuoted) this.hidden = '';
    else if (!this.hasSeenTag && this.endsUnopenedBlock(after)) this.text = '';
    else this.take(tag);
  }

  /** Some chat templates put the opening tag in the prompt. The closing one then begins a line, or clings to a last word. */
  private endsUnopenedBlock(after: string): boolean {
    const standsApart = isAtLineStart(this.text) ? !after.startsWith(' ') : /[\w.!?。！？]/.test(this.text.slice(-1));
    return standsApart && after.trim() !== '' && !isInCode(this.text);
  }

  private take(text: string): void {
    if (this.hidden) this.hidden += text;
    else this.text = this.text ? this.text + text : text.trimStart();
  }
}
