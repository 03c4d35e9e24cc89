import fs, { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Home } from '../../base/store/home.ts';

type Watcher = (event: string, name: string) => void;

/** A throw-away home that tells of a change at once, where the system would take its own time. There is one at a time. */
export class VirtualHome extends Home {
  /** Nothing more is written, as after a kill. */
  isFrozen = false;
  private readonly watchers = new Set<Watcher>();

  constructor() {
    super(mkdtempSync(join(tmpdir(), 'twinpet-proof-')));
    const watch = (_: string, watcher: Watcher): object => {
      this.watchers.add(watcher);
      return { close: () => this.watchers.delete(watcher), on() {} };
    };
    Object.assign(fs, { watch });
    syncBuiltinESMExports();
  }

  override write(name: string, content: string | Buffer): void {
    if (this.isFrozen) return;
    mkdirSync(dirname(this.pathOf(name)), { recursive: true });
    writeFileSync(this.pathOf(name), content);
    for (const watcher of this.watchers) watcher('rename', name);
  }

  remove(): void {
    rmSync(this.folder, { recursive: true });
  }
}
