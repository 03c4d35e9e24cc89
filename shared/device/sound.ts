import type { Preferences } from '../spec/preferences.ts';
import type { Settings } from '../spec/settings.ts';
import { maySound, NOTE_GAP_MS, type Note, TUNES, type Tune } from '../spec/tunes.ts';

/** Steps through a tune, starting each note as the one before ends. */
export class Sound {
  private tune: Tune = 'none';
  private next = 0;
  private dueInMs = 0;

  /** In place of any other. `none` leaves that one alone. */
  play(tune: Tune): void {
    if (tune === 'none') return;
    this.tune = tune;
    this.next = 0;
    this.dueInMs = 0;
  }

  /** The note to start now, if one is due. */
  poll(settings: Settings, preferences: Preferences, elapsedMs: number): Note | undefined {
    if (!maySound(settings) || preferences.mute || preferences.volume === 0) this.tune = 'none';
    this.dueInMs = Math.max(this.dueInMs - elapsedMs, 0);
    if (this.dueInMs > 0 || this.next >= TUNES[this.tune].length) return undefined;
    const note = TUNES[this.tune][this.next];
    this.next++;
    this.dueInMs = note.lengthMs + NOTE_GAP_MS;
    return note;
  }
}
