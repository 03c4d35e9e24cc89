import { PIECE_BYTES } from '../../../shared/protocol/link.ts';
import { type Envelope, PIECE_DIGITS } from '../../../shared/protocol/messages.ts';
import { Text } from '../../../shared/runtime/text.ts';
import { recordIn } from '../../base/wire/codec.ts';
import { decodeEnvelope, encodeEnvelope } from '../../generated/envelope.ts';
import { encodePieceMessage } from '../../generated/piece-message.ts';

/** A message whose envelope has been read. Its body is read from the same bytes. */
export interface Message {
  envelope: Envelope;
  bytes: Uint8Array;
}

/** `bodies` are encoded records, whose keys join the envelope's. */
export function composeMessage(envelope: Envelope, ...bodies: string[]): string {
  return `{${[encodeEnvelope(envelope), ...bodies]
    .map((object) => object.slice(1, -1))
    .filter(Boolean)
    .join(',')}}`;
}

/** Nothing for a line of the log, or a damaged message. */
export function readMessage(bytes: Uint8Array): Message | undefined {
  const envelope = recordIn(bytes, decodeEnvelope);
  return envelope && { envelope, bytes };
}

/** The bodies of the messages that carry these bytes. */
export function* piecesOf(bytes: Uint8Array): Generator<string> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    const hex = Buffer.from(bytes.subarray(at, at + PIECE_BYTES)).toString('hex');
    yield encodePieceMessage({ hex: new Text(PIECE_DIGITS, hex) });
  }
}
