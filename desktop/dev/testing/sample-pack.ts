import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Home } from '../../base/store/home.ts';
import { devicePack } from '../../features/characters/device-pack.ts';
import { install } from '../../features/characters/install.ts';
import { readPack } from '../../features/characters/read-pack.ts';
import { writeWhaleGirlPack } from './packs.ts';

/** The sprite character `blob` as the device keeps it. It has every playback and every motion. */
export async function samplePack(): Promise<Uint8Array> {
  const home = new Home(mkdtempSync(join(tmpdir(), 'twinpet-test-')));
  try {
    await writeWhaleGirlPack(join(home.folder, 'source'));
    install(home, (await readPack(join(home.folder, 'source'))).drafts);
    return await devicePack(home, 'blob');
  } finally {
    rmSync(home.folder, { recursive: true });
  }
}
