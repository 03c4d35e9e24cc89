import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { devicePack } from '../characters/device-pack.ts';
import { install } from '../characters/install.ts';
import { readPack } from '../characters/read-pack.ts';
import { Home } from '../store/home.ts';
import { writeWhaleGirlPack } from './packs.ts';

/** The sprite character `blob` as the device keeps it. It has every playback and every motion. */
export async function samplePack(): Promise<Uint8Array> {
  const home = new Home(mkdtempSync(join(tmpdir(), 'twinpet-test-')));
  try {
    await writeWhaleGirlPack(join(home.folder, 'source'));
    install(home, await readPack(join(home.folder, 'source')));
    return await devicePack(home, 'blob');
  } finally {
    rmSync(home.folder, { recursive: true });
  }
}
