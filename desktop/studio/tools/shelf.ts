// The music, cameras and poses that the scene tools keep in the home.
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { z } from 'zod';
import { oneLine } from '../../characters/names.ts';
import type { Home } from '../../store/home.ts';
import { readJson, writeJson } from '../../store/json-file.ts';
import { SHELF_KINDS, type ShelfItem, type ShelfKind } from './protocol.ts';

const LIST_FILE = 'shelf/list.json';
const LIST = z.object({
  items: z.array(z.object({ id: z.string().regex(/^[0-9a-f]+$/), kind: z.enum(SHELF_KINDS), name: z.string() })),
});

export class Shelf {
  constructor(private readonly home: Home) {}

  list(): ShelfItem[] {
    return readJson(this.home, LIST_FILE, LIST)?.items ?? [];
  }

  /** The same thing twice is kept once. Another of the same name gets a number. */
  add(kind: ShelfKind, wantedName: string, content: Uint8Array | string): ShelfItem {
    const items = this.list();
    const plainName = oneLine(wantedName) || kind;
    const id = createHash('sha256').update(`${kind} ${plainName}\n`).update(content).digest('hex').slice(0, 16);
    this.home.write(`shelf/${id}`, Buffer.from(content));
    const known = items.find((item) => item.id === id);
    if (known) return known;

    let name = plainName;
    for (let count = 2; items.some((item) => item.kind === kind && item.name === name); count++)
      name = `${plainName} ${count}`;
    writeJson(this.home, LIST_FILE, { items: [...items, { id, kind, name }] });
    return { id, kind, name };
  }

  read(id: string): Buffer | undefined {
    return this.list().some((item) => item.id === id) ? this.home.read(`shelf/${id}`) : undefined;
  }

  remove(id: string): void {
    const items = this.list();
    if (!items.some((item) => item.id === id)) return;
    writeJson(this.home, LIST_FILE, { items: items.filter((item) => item.id !== id) });
    rmSync(this.home.pathOf(`shelf/${id}`), { force: true });
  }
}
