import { createInterface, type Interface } from 'node:readline';
import { Writable } from 'node:stream';

/** Asks on the terminal. Without one, each answer is the next line of standard input. */
export class Prompt {
  private readonly isTerminal = process.stdin.isTTY === true;
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  private isEchoing = false;

  constructor() {
    const output = new Writable({
      write: (chunk, _encoding, done) => {
        if (this.isEchoing) process.stderr.write(chunk);
        done();
      },
    });
    this.reader = createInterface({ input: process.stdin, output, terminal: this.isTerminal, historySize: 0 });
    this.lines = this.reader[Symbol.asyncIterator]();
  }

  async ask(what: string, { isSecret = false } = {}): Promise<string> {
    if (this.isTerminal) {
      this.isEchoing = true;
      this.reader.setPrompt(`${what}: `);
      // Whatever was typed ahead would be shown with the prompt.
      if (isSecret) process.stderr.write(`${what}: `);
      else this.reader.prompt();
      this.isEchoing = !isSecret;
    }
    const { value, done } = await this.lines.next();
    this.isEchoing = false;
    if (this.isTerminal && (isSecret || done)) process.stderr.write('\n');
    if (done) throw new Error(`No ${what.toLowerCase()} was given, so nothing has changed.`);
    return value;
  }

  close(): void {
    this.reader.close();
  }
}
