import { rmSync } from 'node:fs';
import type { Home } from '../store/home.ts';
import type { Action, Change } from './plan.ts';
import { receiptFile } from './receipt.ts';
import { removeIfEmpty, writeUserFile } from './settings/user-file.ts';

export function apply(home: Home, action: Action, changes: Change[]): void {
  for (const { path, from, to, receipt } of changes) {
    if (action === 'install') home.write(receiptFile(path), JSON.stringify(receipt));
    if (to !== from) writeUserFile(path, to);
  }
  if (action === 'install') return;
  for (const { path, receipt } of changes) {
    receipt.madeFolders.forEach(removeIfEmpty);
    rmSync(home.pathOf(receiptFile(path)), { force: true });
  }
}
