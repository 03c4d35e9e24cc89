// The library takes a body of any size, and keeps comments and `[DONE]` to itself. So it reads through these.

/** An event this large holds more than the longest reply, even at six bytes to a character. */
const MAX_EVENT_BYTES = 512 * 1024;
const MAX_ERROR_BYTES = 64 * 1024;

export class EventTooLargeError extends Error {}

export interface StreamWatcher {
  /** A server sends comments to say that the request is still in its queue. */
  onComment(): void;
  /** From some servers, `[DONE]` is all that tells a whole reply from a cut one. */
  onDone(): void;
}

export function watchEvents({ onComment, onDone }: StreamWatcher): TransformStream<Uint8Array, Uint8Array> {
  let tail = '\n';
  let eventBytes = 0;
  return new TransformStream({
    transform(bytes, stream) {
      tail = tail.slice(-16) + Buffer.from(bytes).toString('latin1');
      eventBytes = /\n\n|\r\r|\n\r\n/.test(tail) ? 0 : eventBytes + bytes.length;
      if (eventBytes > MAX_EVENT_BYTES) throw new EventTooLargeError();
      stream.enqueue(bytes);
      if (/[\r\n]:/.test(tail)) onComment();
      if (!/[\r\n]data: ?\[DONE\]/.test(tail)) return;
      onDone();
      stream.terminate();
    },
  });
}

/** A refusal's status is enough, if its body is too long to read. */
export function cutErrorBody(): TransformStream<Uint8Array, Uint8Array> {
  let room = MAX_ERROR_BYTES;
  return new TransformStream({
    transform(bytes, stream) {
      room -= bytes.length;
      if (room < 0) stream.terminate();
      else stream.enqueue(bytes);
    },
  });
}
