import type { Readable } from 'node:stream';
import { MAX_JSON_BYTES } from '../../../shared/runtime/json.ts';

const LINE_FEED = 0x0a;

/** Calls back with each line, without its end. One that is longer than any message is cut, so memory stays bounded. */
export function onLines(stream: Readable, onLine: (line: Buffer) => void): void {
  let rest: Buffer = Buffer.alloc(0);
  stream.on('data', (bytes: Buffer) => {
    rest = Buffer.concat([rest, bytes]);
    for (let end = rest.indexOf(LINE_FEED); end >= 0; end = rest.indexOf(LINE_FEED)) {
      const line = rest.subarray(0, end);
      rest = rest.subarray(end + 1);
      onLine(line);
    }
    rest = rest.subarray(0, MAX_JSON_BYTES + 1);
  });
}
