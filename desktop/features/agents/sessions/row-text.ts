// What both bodies write under a session's row.
import { compactText } from '../../../base/device-lines.ts';
import { oneLine } from '../../../base/printable.ts';
import type { MarkedSession } from './marks.ts';

/** More than a line can show. */
const MOST_REPLY_LENGTH = 200;

/** The font would draw a box for each. */
const EMOJI = /\p{Emoji_Presentation}/gu;
/** The signs of headings, bold and code, for which one line has no use. */
const MARKDOWN = /^#+ |\*\*|`/gm;

const plain = (text = ''): string => oneLine(compactText(text.replace(EMOJI, '')));

export const titleLineOf = ({ title }: MarkedSession): string => plain(title);

/** With no detail to tell, how its reply begins, unless it is at work on the next. */
export function detailLineOf({ detail, reply, mark }: MarkedSession): string {
  return plain(detail) || (mark === 'running' ? '' : plain(reply?.slice(0, MOST_REPLY_LENGTH).replace(MARKDOWN, '')));
}
