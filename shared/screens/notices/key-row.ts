import { Text } from '../../runtime/text.ts';
import { KEY_PHRASES, type KeyPhrase } from '../../ui/phrases/key-phrases.ts';
import type { Painter } from '../painter.ts';

const KEY_ROW_BYTES = 96;

/** A line that names the keys that are offered, and no others. */
export class KeyRow {
  readonly text = new Text(KEY_ROW_BYTES);

  add(painter: Painter, key: KeyPhrase, isOffered = true): void {
    if (isOffered) this.text.append(`${this.text.length > 0 ? '  ' : ''}${painter.say(KEY_PHRASES[key])}`);
  }

  /** For a key that goes without saying, where there is no room. */
  addIfRoom(painter: Painter, key: KeyPhrase, room: number): void {
    const needed = painter.widthOf(this.text.toString()) + painter.widthOf('  ');
    this.add(painter, key, needed + painter.widthOf(painter.say(KEY_PHRASES[key])) <= room);
  }
}
