// The music, cameras and poses that the scene tools keep in the home.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { oneLine } from '../../base/printable.ts';
import type { Home } from '../../base/store/home.ts';
import { readJson, writeJson } from '../../base/store/json-file.ts';
import { MEDIA_KINDS, type MediaItem } from '../protocol/media.ts';

const LIST_FILE = 'shelf/list.json';
const CONTENT_NAME = /^[0-9a-f]+$/;
const LIST = z.object({
  items: z.array(
    z.object({
      id: z.string().regex(CONTENT_NAME),
      kind: z.enum(MEDIA_KINDS),
      name: z.string(),
      isFromFile: z.boolean().optional(),
    }),
  ),
});

export class MediaStore {
  constructor(private readonly home: Home) {}

  list(): MediaItem[] {
    return readJson(this.home, LIST_FILE, LIST)?.items ?? [];
  }

  /** The same thing twice is kept once. Another of the same name gets a number. */
  add(
    { kind, name: wantedName, isFromFile }: Omit<MediaItem, 'id'>,
    content: Uint8Array | string,
  ): { item: MediaItem; isNew: boolean } {
    const plainName = oneLine(wantedName) || kind;
    const id = createHash('sha256').update(`${kind} ${plainName}\n`).update(content).digest('hex').slice(0, 16);
    return this.change((items) => {
      this.home.write(`shelf/${id}`, Buffer.from(content));
      const known = items.find((item) => item.id === id);
      if (known) return { item: known, isNew: false };

      let name = plainName;
      for (let count = 2; items.some((item) => item.kind === kind && item.name === name); count++)
        name = `${plainName} ${count}`;
      const item = { id, kind, name, isFromFile };
      writeJson(this.home, LIST_FILE, { items: [...items, item] });
      return { item, isNew: true };
    });
  }

  read(id: string): Buffer | undefined {
    return this.list().some((item) => item.id === id) ? this.home.read(`shelf/${id}`) : undefined;
  }

  remove(id: string): void {
    this.change((items) => writeJson(this.home, LIST_FILE, { items: items.filter((item) => item.id !== id) }));
  }

  /** Afterwards it deletes the contents that are not listed, which a full disk or a kill may also leave. */
  private change<T>(write: (items: MediaItem[]) => T): T {
    const items = this.list();
    try {
      return write(items);
    } finally {
      const [folder, listed] = [this.home.pathOf('shelf'), this.list().map(({ id }) => id)];
      for (const name of existsSync(folder) ? readdirSync(folder) : [])
        if (CONTENT_NAME.test(name) && !listed.includes(name)) rmSync(join(folder, name));
    }
  }
}
