import { MAX_DEVICE_PACK_BYTES } from '../../../shared/spec/characters.ts';
import { PET_SIZE } from '../../../shared/spec/screen.ts';
import type { Home } from '../../base/store/home.ts';
import type { Reels } from './bake/reel.ts';
import { FEWEST_FRAMES, thinned } from './bake/thin.ts';
import { writePack } from './bake/write-pack.ts';
import { isBuiltIn, readRecord } from './library.ts';
import type { StoredCharacter } from './stored.ts';

async function reelsOf(home: Home, record: StoredCharacter): Promise<Reels> {
  if (record.kind === 'sprites') {
    const { sheetReels } = await import('./bake/sheet-reels.ts');
    return (await sheetReels(home, record.id, record.sheets, PET_SIZE)).reels;
  }
  const [{ rigReels }, { bakeStoredRig }] = await Promise.all([
    import('./bake/rig-reels.ts'),
    import('./formats/rig.ts'),
  ]);
  return rigReels(bakeStoredRig(record.id, record.rig), PET_SIZE);
}

/** An installed character as the device keeps it. The longest states lose frames until it fits the flash. */
export async function devicePack(home: Home, id: string): Promise<Uint8Array> {
  if (isBuiltIn(id)) throw new Error(`"${id}" is built into the device, and needs no sending.`);
  const record = readRecord(home, id);
  const reels = Object.entries(await reelsOf(home, record));
  let mostFrames = Math.max(...reels.map(([, reel]) => reel.frames.length));
  for (;;) {
    const thin = Object.fromEntries(reels.map(([state, reel]) => [state, thinned(reel, mostFrames)]));
    const pack = writePack(record, PET_SIZE, thin);
    // With the fewest frames, even pictures that fill the square fit.
    if (pack.length <= MAX_DEVICE_PACK_BYTES || mostFrames <= FEWEST_FRAMES) return pack;
    mostFrames = Math.max(Math.floor((mostFrames * MAX_DEVICE_PACK_BYTES) / pack.length), FEWEST_FRAMES);
  }
}
