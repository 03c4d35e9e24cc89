// The client's side of Improv Wi-Fi over serial. The official client is for browsers: Node cannot import it.
import type { Duplex } from 'node:stream';

const HEAD = Buffer.from('IMPROV\x01');
const DATA_AT = HEAD.length + 2;
const LINE_FEED = 0x0a;
const TYPES = { error: 2, command: 3, result: 4 };
const COMMANDS = { setWifi: 1, info: 3, scan: 4 };

const checksumOf = (bytes: Uint8Array): number => bytes.reduce((sum, byte) => sum + byte, 0) & 0xff;
const withLength = (bytes: Uint8Array): Buffer => Buffer.from([bytes.length, ...bytes]);

function textsIn(bytes: Buffer): string[] {
  const texts: string[] = [];
  for (let at = 0; at < bytes.length; at += 1 + bytes[at])
    texts.push(bytes.toString('utf8', at + 1, at + 1 + bytes[at]));
  return texts;
}

export interface Answer {
  outcome: 'done' | 'refused' | 'silent';
  /** The texts of each result. */
  results: string[][];
  /** The log lines that came meanwhile. */
  log: string[];
}

export class ImprovClient {
  private unread = Buffer.alloc(0);

  constructor(private readonly port: Duplex) {}

  /** Rejects only if the port goes. A scan has many results, and ends with an empty one. */
  request(name: keyof typeof COMMANDS, texts: string[], timeoutMs: number): Promise<Answer> {
    const { port } = this;
    const results: string[][] = [];
    const log: string[] = [];
    return new Promise((resolve, reject) => {
      const end = (outcome?: Answer['outcome']): void => {
        clearTimeout(timer);
        port.off('data', onData).off('close', onLost).off('error', onLost);
        if (outcome) resolve({ outcome, results, log });
        else reject(new Error('The device was unplugged, or its port was closed.'));
      };
      const onLost = (): void => end();
      const onData = (bytes: Buffer): void => {
        for (const piece of this.split(bytes)) {
          if (typeof piece === 'string') log.push(piece);
          else if (piece.type === TYPES.error && piece.data[0] !== 0) end('refused');
          else if (piece.type === TYPES.result && piece.data[0] === COMMANDS[name]) {
            const result = textsIn(piece.data.subarray(2));
            if (result.length > 0) results.push(result);
            if (result.length === 0 || name !== 'scan') end('done');
          }
        }
      };
      const timer = setTimeout(() => end('silent'), timeoutMs);
      port.on('data', onData).on('close', onLost).on('error', onLost).resume();
      if (port.destroyed) onLost();
      else this.send(COMMANDS[name], texts);
    });
  }

  private send(command: number, texts: string[]): void {
    const rest = withLength(Buffer.concat(texts.map((text) => withLength(Buffer.from(text)))));
    const packet = Buffer.from([...HEAD, TYPES.command, ...withLength(Buffer.from([command, ...rest]))]);
    this.port.write(Buffer.from([...packet, checksumOf(packet), LINE_FEED]));
  }

  /** Whole lines and sound packets. A packet begins a line, and is read by its length. */
  private *split(bytes: Buffer): Generator<string | { type: number; data: Buffer }> {
    this.unread = Buffer.concat([this.unread, bytes]);
    for (;;) {
      const { unread } = this;
      const isPacket = unread.subarray(0, HEAD.length).equals(HEAD);
      const last = isPacket ? DATA_AT + (unread[DATA_AT - 1] ?? 0) : unread.indexOf(LINE_FEED);
      if (last < 0 || last >= unread.length) return;
      this.unread = unread.subarray(last + 1);
      if (!isPacket) yield unread.toString('utf8', 0, last).trimEnd();
      else if (checksumOf(unread.subarray(0, last)) === unread[last]) {
        yield { type: unread[HEAD.length], data: unread.subarray(DATA_AT, last) };
      }
    }
  }
}
