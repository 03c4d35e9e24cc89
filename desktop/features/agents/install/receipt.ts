// What an install found, so that an uninstall can put it back. It holds none of the user's settings.
import { createHash } from 'node:crypto';
import * as z from 'zod';
import { HOOKS_FOLDER } from '../../../base/running-pet/hook-files.ts';
import type { Home } from '../../../base/store/home.ts';
import { parsedJson, refuseIfNewer } from '../../../base/store/json-file.ts';

export const RECEIPTS_FOLDER = `${HOOKS_FOLDER}/receipts`;

const schema = z.object({
  madeFolders: z.array(z.string()).default([]),
  wasMissing: z.boolean().default(false),
  /** The whole of a file that held only white space. */
  blank: z.string().optional(),
  fillings: z.record(z.string(), z.string()).default({}),
  lackedVersion: z.boolean().default(false),
});

export type Receipt = z.infer<typeof schema>;

export function receiptFile(path: string): string {
  return `${RECEIPTS_FOLDER}/${createHash('sha256').update(path).digest('hex').slice(0, 16)}.json`;
}

export function newReceipt(known: Partial<Receipt> = {}): Receipt {
  return schema.parse(known);
}

/** Without a receipt the hooks can still be taken out. At worst an empty file stays behind. */
export function readReceipt(home: Home, path: string): Receipt {
  refuseIfNewer(home, receiptFile(path));
  return schema.safeParse(parsedJson(home, receiptFile(path))).data ?? newReceipt();
}
