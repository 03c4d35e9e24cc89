import { isUtf8 } from 'node:buffer';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';

/** Such as `line 3: comma expected`. Unlike the words of `JSON.parse`, it quotes nothing of a file that may hold a key. */
export function describeParseError(text: string, { error, offset }: ParseError): string {
  const code = printParseErrorCode(error);
  const cause = code === 'InvalidCommentToken' ? 'comments are not allowed' : code.replace(/\B[A-Z]/g, ' $&');
  return `line ${text.slice(0, offset).split('\n').length}: ${cause.toLowerCase()}`;
}

/** Why and where a file is not JSON. Nothing if it is. */
export function jsonFault(bytes: Uint8Array): string | undefined {
  if (!isUtf8(bytes)) return 'it is not saved as UTF-8';
  const text = new TextDecoder().decode(bytes);
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: true });
  return errors[0] && describeParseError(text, errors[0]);
}
