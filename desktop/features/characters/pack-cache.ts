// Baked packs are kept beside their character, so that a start needs no image decoder.
import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isSoundPack } from '../../../shared/sprite/check-pack.ts';
import type { Home } from '../../base/store/home.ts';
import { fileOf, type StoredCharacter } from './stored.ts';

/** Raise this when baking gives other pixels. */
const BAKING_VERSION = 1;

/** One character at one side. The file is a hash of all that the pack was made from, then the pack. */
export class PackCache {
  private readonly file: string;
  private readonly key: Buffer;

  constructor(
    private readonly home: Home,
    record: StoredCharacter & { kind: 'sprites' },
    side: number,
  ) {
    const images = Object.values(record.sheets).map((sheet) => {
      const image = statSync(home.pathOf(fileOf(record.id, sheet?.image)), { throwIfNoEntry: false });
      return [image?.size, image?.mtimeMs];
    });
    this.file = fileOf(record.id, `${side}.cache`);
    this.key = createHash('sha256')
      .update(JSON.stringify([BAKING_VERSION, record, images]))
      .digest();
  }

  read(): Uint8Array | undefined {
    const bytes = this.home.read(this.file);
    if (!bytes?.subarray(0, this.key.length).equals(this.key)) return undefined;
    const pack = new Uint8Array(bytes.subarray(this.key.length));
    return isSoundPack(pack) ? pack : undefined;
  }

  write(pack: Uint8Array): void {
    // The character may have been removed while it was baked.
    if (!existsSync(dirname(this.home.pathOf(this.file)))) return;
    try {
      this.home.write(this.file, Buffer.concat([this.key, pack]));
    } catch {
      // In a home that is full or read-only, the pack is just baked again next time.
    }
  }
}
