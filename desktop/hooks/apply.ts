import type { Home } from '../store/home.ts';
import { refuseIfNewer, removeJson, writeJson } from '../store/json-file.ts';
import type { Action, Change } from './plan.ts';
import { receiptFile } from './receipt.ts';
import { removeIfEmpty, writeUserFile } from './settings/user-file.ts';

export function apply(home: Home, action: Action, changes: Change[]): void {
  for (const { path } of changes) refuseIfNewer(home, receiptFile(path));
  for (const { path, from, to, receipt } of changes) {
    if (action === 'install') writeJson(home, receiptFile(path), receipt);
    if (to !== from) writeUserFile(path, to);
  }
  if (action === 'install') return;
  for (const { path, receipt } of changes) {
    receipt.madeFolders.forEach(removeIfEmpty);
    removeJson(home, receiptFile(path));
  }
}
