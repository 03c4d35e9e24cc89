import { createInterface, type Interface } from 'node:readline';
import { Writable } from 'node:stream';

/** The input has ended, or Ctrl+C was pressed at a question. */
export class NoAnswerError extends Error {}

/** Asks on the terminal. Without one, each answer is the next line of standard input. */
export class Prompt {
  readonly isTerminal = process.stdin.isTTY === true;
  private input?: { reader: Interface; lines: AsyncIterator<string> };
  private isEchoing = false;

  async ask(what: string, { isSecret = false } = {}): Promise<string> {
    const answer = await this.read(`${what}: `, isSecret);
    if (answer === undefined) throw new NoAnswerError(`No ${what.toLowerCase()} was given, so nothing has changed.`);
    return answer;
  }

  /** An empty answer means `usually`. */
  async confirm(question: string, usually: boolean): Promise<boolean> {
    const label = `${question} ${usually ? '[Y/n]' : '[y/N]'} `;
    for (;;) {
      const answer = (await this.read(label, false))?.trim();
      // What follows may take long: Ctrl+C must work meanwhile, and another program may write.
      if (this.isTerminal) this.close();
      else console.log(label + (answer ?? ''));
      if (answer === undefined) throw new NoAnswerError('No answer was given.');
      if (answer === '') return usually;
      if (/^(y|yes|n|no|s|skip)$/i.test(answer)) return /^y/i.test(answer);
      console.error('Answer y or n.');
    }
  }

  /** Gives the terminal back, until the next question. */
  close(): void {
    this.input?.reader.close();
    this.input = undefined;
  }

  private open(): NonNullable<Prompt['input']> {
    const output = new Writable({
      write: (chunk, _encoding, done) => {
        if (this.isEchoing) process.stderr.write(chunk);
        done();
      },
    });
    const reader = createInterface({ input: process.stdin, output, terminal: this.isTerminal, historySize: 0 });
    return { reader, lines: reader[Symbol.asyncIterator]() };
  }

  private async read(label: string, isSecret: boolean): Promise<string | undefined> {
    this.input ??= this.open();
    const { reader, lines } = this.input;
    if (this.isTerminal) {
      this.isEchoing = true;
      reader.setPrompt(label);
      // Whatever was typed ahead would be shown with the prompt.
      if (isSecret) process.stderr.write(label);
      else reader.prompt();
      this.isEchoing = !isSecret;
    }
    const { value, done } = await lines.next();
    this.isEchoing = false;
    if (this.isTerminal && (isSecret || done)) process.stderr.write('\n');
    return done ? undefined : value;
  }
}
