import type { World } from './world.ts';

const KEY_HELD_MS = 30;
/** The device has drawn what a key did by then. */
const BETWEEN_KEYS_MS = 40;

/** The owner's fingers on the device's real keys. */
export class Hands {
  constructor(private readonly world: World) {}

  async press(...chords: string[]): Promise<void> {
    const { world } = this;
    for (const chord of chords) {
      world.note(`key ${chord}`);
      world.emit('key');
      world.bench.setChord(chord, true);
      await world.pause(KEY_HELD_MS);
      world.bench.setChord(chord, false);
      await world.pause(BETWEEN_KEYS_MS);
    }
  }
}
