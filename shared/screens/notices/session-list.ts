import { clamp } from '../../maths/fixed.ts';
import { addToChecksum, EMPTY_CHECKSUM } from '../../protocol/checksum.ts';
import type { RowMessage } from '../../protocol/notice-messages.ts';
import { div } from '../../runtime/integer.ts';
import { List } from '../../runtime/list.ts';
import { bytesOf } from '../../runtime/text.ts';
import { overwrite } from '../../runtime/value.ts';
import { DAY_MS, LARGEST_INTEGER } from '../../spec/limits.ts';
import { LONGEST_AGE_S, MAX_LISTED_SESSIONS, NO_SESSION } from '../../spec/notices.ts';
import type { Actions } from '../actions.ts';
import type { Keyboard } from '../keyboard.ts';
import type { SessionPage } from './session-page.ts';

/** Unlike its tag, this stays the same whatever the session does. */
function sessionOfRow(row: RowMessage): number {
  return addToChecksum(addToChecksum(EMPTY_CHECKSUM, bytesOf(row.name)), bytesOf(row.suffix));
}

/** The desktop's sessions, the most urgent first, and the screen that lists them. */
export class SessionList {
  isOpen = false;
  readonly rows = new List<RowMessage, typeof MAX_LISTED_SESSIONS>(MAX_LISTED_SESSIONS);
  /** These two count all the sessions, of which there may be more than it has rows for. */
  total = 0;
  wanting = 0;
  chosen = 0;
  /** How often the row under the cursor has moved or changed by itself, since the list was opened. */
  moves = 0;
  /** The cursor stays with this session. Rows come one by one, so it may be missing for a moment. */
  private chosenSession = 0;
  private secondMs = 0;

  open(): void {
    this.isOpen = true;
    this.moves = 0;
    this.choose(0);
  }

  advance(elapsedMs: number): void {
    this.secondMs += Math.min(elapsedMs, DAY_MS);
    for (const row of this.rows) row.ageS = Math.min(row.ageS + div(this.secondMs, 1000), LONGEST_AGE_S);
    this.secondMs %= 1000;
  }

  hearRow(row: RowMessage): void {
    const { rows, chosen: lastChosen, chosenTag: lastTag } = this;
    this.total = row.total;
    this.wanting = row.wanting;
    if (row.index < rows.length) overwrite(rows.at(row.index), row);
    else if (row.index === rows.length) rows.push(row);
    while (rows.length > row.total) rows.removeAt(rows.length - 1);
    this.chosen = clamp(this.chosen, 0, Math.max(rows.length - 1, 0));
    // The row that has just come is the newer, should the session stand in two for now.
    for (let index = 0; index < rows.length; index++) {
      const isBetter = index === row.index || sessionOfRow(rows.at(this.chosen)) !== this.chosenSession;
      if (isBetter && sessionOfRow(rows.at(index)) === this.chosenSession) this.chosen = index;
    }
    if (this.chosen !== lastChosen || this.chosenTag !== lastTag) this.noteMove();
  }

  /** Also for a list that something has covered, since a key may be meant for that. */
  noteMove(): void {
    this.moves = (this.moves % LARGEST_INTEGER) + 1;
  }

  clear(): void {
    if (this.rows.length > 0) this.noteMove();
    this.rows.clear();
    this.total = 0;
    this.wanting = 0;
    this.chosen = 0;
  }

  pollKeys(keyboard: Keyboard, isGuarded: boolean, page: SessionPage, actions: Actions): void {
    if (keyboard.wentDown('esc') || keyboard.wentDown('l')) this.isOpen = false;
    if (this.rows.length === 0) return;
    // A session that has gone, or a list that was empty, leaves the cursor with whatever is under it.
    const lines = keyboard.stepOf('up', 'down');
    if (lines !== 0 || !isGuarded) this.choose(clamp(this.chosen + lines, 0, this.rows.length - 1));
    const row = this.rows.at(this.chosen);
    if (keyboard.wentDown('right') && row.session !== NO_SESSION) page.open(row);
    if (isGuarded) return;
    if (keyboard.wentDown('enter')) actions.push({ kind: 'dismiss', id: row.tag });
    if (keyboard.wentDown('j') && row.session !== NO_SESSION) actions.push({ kind: 'jump', id: row.session });
  }

  private get chosenTag(): number {
    return this.rows.length > 0 ? this.rows.at(this.chosen).tag : 0;
  }

  private choose(index: number): void {
    this.chosen = index;
    if (index < this.rows.length) this.chosenSession = sessionOfRow(this.rows.at(index));
  }
}
